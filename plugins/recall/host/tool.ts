import { defineTool, type Tool, ToolRefusal, type ToolRun } from "dsh-tenon/host";
import * as z from "zod";
import { isRefusal } from "../domain/refusal.ts";

/** A tool that answers in text, and is given the chat's working directory. */
export function memoryTool<const Name extends string, Shape extends z.ZodRawShape>(
  name: Name,
  description: string,
  shape: Shape,
  execute: (args: z.output<z.ZodObject<Shape>>, cwd: string | undefined, run: ToolRun) => Promise<string>,
): Tool<Name> {
  return defineTool({
    name,
    description,
    parameters: z.object(shape),
    output: z.string(),
    execute: (args, run) =>
      execute(args, run.agent?.session.header.cwd, run).catch((error) => {
        throw isRefusal(error) ? new ToolRefusal(error.message) : error;
      }),
  });
}
