import type { Step } from "../contract/agent-shapes.ts";
import { textOf } from "../session/events.ts";
import { abortable } from "./abortable.ts";
import type { HostScope } from "./context.ts";
import { contextMessage, type ContextText } from "./message.ts";

/** A step, with what the person typed for it. */
export interface PromptedStep extends Step {
  /** The text of the step's prompt or steering; empty on steps that only follow a tool call. */
  readonly prompt: string;
}

/** What a hook adds to a step: nothing, one text or several. */
export type Injection = string | ContextText | readonly ContextText[] | undefined | void;

/** The options of {@link beforeStep}. */
export interface BeforeStepOptions {
  /** Whether the hook also runs for DSH's subagents. By default it does not. */
  readonly inSubagents?: boolean;
  /** How long the step waits for the hook before it goes on without; 10 s by default. */
  readonly timeoutMs?: number;
}

/**
 * Runs a hook before each model step, and before DSH compacts for it. What it returns is injected after the step's
 * own messages and stays in the conversation for good. A hook that fails or hangs is reported, and the step goes on.
 */
export function beforeStep(
  ctx: HostScope,
  hook: (step: PromptedStep) => Injection | Promise<Injection>,
  { inSubagents = false, timeoutMs = 10_000 }: BeforeStepOptions = {},
): () => void {
  return ctx.on("agent/pre-step", async (step, next) => {
    const { session } = step.agent;
    if (session.header.origin === "subagent" && !inSubagents) return await next();
    const typed = step.messages.filter((message) => message.source.kind === "user");
    const prompt = typed.map((message) => textOf(message.content)).join("\n");
    const signal = AbortSignal.any([step.signal, ctx.signal, AbortSignal.timeout(timeoutMs)]);
    const injection = await abortable(Promise.resolve(hook({ ...step, prompt, signal })), signal).catch((error) => {
      if (!step.signal.aborted) throw error;
    });
    const texts = [injection ?? []].flat().filter((item) => typeof item === "string" ? item : item.text);
    const decision = await next();
    if (decision.kind !== "enter" || texts.length === 0) return decision;
    return {
      ...decision,
      messages: [...decision.messages, ...texts.map((text) => contextMessage(ctx, session, text))],
    };
  }, { prepend: true });
}
