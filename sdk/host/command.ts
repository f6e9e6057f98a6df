import type { Agent } from "../contract/agent-shapes.ts";
import type { CommandResult } from "../contract/host-shapes.ts";
import { messageOf } from "../runtime/lifetime.ts";
import type { HostScope } from "./context.ts";

/** A slash command of the composer. It runs with no model call, in the middle of a turn too. */
export interface SlashCommand {
  /** Such as `notes` or `/notes`. */
  readonly name: string;
  /** What it does, for the composer's menu. */
  readonly description: string;
  /** What may follow the name. Leave it out for a command without input. */
  readonly hint?: string;
  /** Does the work, and returns what to show: text for a success, or a result of either kind. */
  run(
    call: { agent: Agent; input: string; signal: AbortSignal },
  ): string | CommandResult | Promise<string | CommandResult>;
}

/** Adds a slash command. */
export function addCommand(ctx: HostScope, command: SlashCommand): () => void {
  const { description, hint } = command;
  const name = command.name.replace(/^\//, "");
  return ctx.when("commands", (commands) =>
    commands.register({
      name,
      description,
      ...hint && { input: { hint } },
      async handler({ agent, rawInput, signal }) {
        try {
          const result = await command.run({ agent, input: rawInput.trim(), signal });
          return typeof result === "string" ? { kind: "success", text: result } : result;
        } catch (error) {
          if (!signal.aborted) ctx.report(`command /${name}`, error);
          return { kind: "error", text: `${ctx.name}: ${messageOf(error)}` };
        }
      },
    }));
}
