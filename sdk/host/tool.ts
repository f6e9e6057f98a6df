import type { StandardJSONSchemaV1, StandardSchemaV1 } from "@standard-schema/spec";
import type { ToolRun } from "../contract/agent-shapes.ts";
import type { Tools } from "../contract/host-shapes.ts";
import type { Json } from "../contract/messages.ts";
import { messageOf, type Scope } from "../runtime/lifetime.ts";
import { parse } from "./schema.ts";
import { outputSchema, shownSchema, withoutTemplates } from "./tool-schema.ts";

/** A schema that validates and also gives its JSON Schema, as those of zod 4 do. */
export type ToolSchema<Input = unknown> = StandardSchemaV1<Input, unknown> & StandardJSONSchemaV1<Input, unknown>;

/** A tool for the model. One schema each gives the type, the JSON Schema and the validation of its two ends. */
export interface Tool<
  Name extends string = string,
  Parameters extends ToolSchema = ToolSchema,
  Output extends ToolSchema = ToolSchema,
> {
  /** Letters, digits, `_` and `-`, at most 64. */
  readonly name: Name;
  /** When to use it, for the model. */
  readonly description: string;
  /** The arguments: a schema of an object. */
  readonly parameters: Parameters;
  /** The result. */
  readonly output: Output;
  /** Does the work. Throw a {@link ToolRefusal} for what the model can mend; anything else is also shown to the user. */
  execute(
    args: StandardSchemaV1.InferOutput<Parameters>,
    run: ToolRun,
  ): NoInfer<StandardSchemaV1.InferInput<Output> | Promise<StandardSchemaV1.InferInput<Output>>>;
  /** The text that the model reads; by default the result as JSON. DSH cuts it at 50,000 bytes. */
  render?(result: StandardSchemaV1.InferOutput<Output>): string;
  /** Data for the tool's view. The `code` preset drops it. */
  meta?(result: StandardSchemaV1.InferOutput<Output>): unknown;
  /** How long a call may take. */
  readonly timeoutMs?: number;
  /** Whether calls may run beside other tools' calls. */
  readonly isConcurrencySafe?: boolean;
}

/** Gives a tool its types. List the result in the `tools` of `defineHost`. */
export function defineTool<const Name extends string, Parameters extends ToolSchema, Output extends ToolSchema>(
  tool: Tool<Name, Parameters, Output>,
): Tool<Name, Parameters, Output> {
  return tool;
}

/** A call that the tool declines. The model reads the message, so it should say how to call again. */
export class ToolRefusal extends Error {
  /** Tells it from other errors across bundles. */
  override readonly name = "ToolRefusal";
}

// DSH fails a call whose value does not survive JSON unchanged, over one `undefined` property too.
const asJson = (value: unknown): Json => JSON.parse(JSON.stringify(value) ?? "null");

async function argumentsOf(tool: Tool, args: unknown): Promise<unknown> {
  // DSH hands on malformed JSON as a string.
  if (typeof args === "string" && args.trim()) {
    throw new ToolRefusal(`The arguments of ${tool.name} are not a valid JSON object. Call it again with one.`);
  }
  try {
    return await parse(tool.parameters, args || {}, `arguments for ${tool.name}`);
  } catch (error) {
    throw new ToolRefusal(`${messageOf(error)}\nMend them and call ${tool.name} again.`);
  }
}

/** A tool in the form that DSH registers. */
export function compileTool(scope: Pick<Scope, "name" | "report">, tool: Tool): Parameters<Tools["register"]>[0] {
  const target = { target: "draft-07" };
  const parameters = shownSchema(tool.parameters["~standard"].jsonSchema.input(target));
  // A provider refuses every request that lists such a tool.
  if (!/^[\w-]{1,64}$/.test(tool.name)) {
    throw new Error(`Cannot register tool "${tool.name}": a name is 1 to 64 letters, digits, "_" or "-"`);
  }
  if (parameters.type !== "object") {
    throw new Error(`Cannot register tool "${tool.name}": its parameters must be the schema of one object`);
  }
  const blame = (error: unknown): Error => {
    scope.report(`tool "${tool.name}"`, error);
    return new Error(`${tool.name} (plugin ${scope.name}) failed: ${messageOf(error).toWellFormed()}`, {
      cause: error,
    });
  };
  const blaming = <Result>(present: (value: unknown) => Result) => (_args: unknown, value: unknown): Result => {
    try {
      return present(value);
    } catch (error) {
      throw blame(error);
    }
  };
  return {
    name: tool.name,
    description: withoutTemplates(tool.description),
    parameters: { ...parameters, type: "object" },
    output: {
      schema: outputSchema(shownSchema(tool.output["~standard"].jsonSchema.output(target))),
      render: blaming((value) => [{
        type: "text",
        // Half a surrogate pair, as cutting text leaves, makes a provider refuse this and every later request.
        text: (tool.render?.(value) ?? (typeof value === "string" ? value : JSON.stringify(value))).toWellFormed(),
      }]),
      ...tool.meta && { presentationMeta: blaming((value) => asJson(tool.meta?.(value))) },
    },
    async execute(args, run) {
      try {
        const result = await tool.execute(await argumentsOf(tool, args), run);
        return asJson(await parse(tool.output, result, "result"));
      } catch (error) {
        if ((error as Error | null)?.name === "ToolRefusal") throw new ToolRefusal(messageOf(error).toWellFormed());
        throw run.signal.aborted ? error : blame(error);
      }
    },
    ...tool.timeoutMs !== undefined && { timeoutMs: tool.timeoutMs },
    ...tool.isConcurrencySafe && { isConcurrencySafe: () => true },
  };
}
