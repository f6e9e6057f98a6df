import type { Agent } from "../contract/agent-shapes.ts";
import type { HostScope } from "./context.ts";

/** Text that the model gets with every request. The `minimal` preset leaves it out. */
export interface PromptText {
  /** Unique in the plugin. */
  readonly name: string;
  /** Its place: the persona is 0, guidance on tools 100 to 199. By default 150. */
  readonly order?: number;
  /** The text, or a synchronous function that gives it. `{{x}}` in it stays as it is. */
  readonly text: string | ((agent: Agent | undefined) => string);
}

function addText(ctx: HostScope, kind: "section" | "context", { name, order = 150, text }: PromptText): () => void {
  // DSH scans the text for `{{x}}`, but not a variable's value.
  const variable = `tenon_${crypto.randomUUID().replaceAll("-", "")}`;
  const value = ({ agent }: { agent?: Agent }): string => {
    try {
      return (typeof text === "string" ? text : text(agent)).toWellFormed();
    } catch (error) {
      ctx.report(`prompt text "${name}"`, error);
      return "";
    }
  };
  return ctx.when("systemPrompt", (prompt) => {
    const removeVariable = prompt.variable(variable, value);
    const removeText = prompt[kind]({ name: `${ctx.name}:${name}`, order, text: `{{${variable}}}` });
    return () => [removeText(), removeVariable()];
  });
}

/** Adds text to the system prompt. Keep it constant: a change costs the user the provider's prefix cache. */
export function addPromptSection(ctx: HostScope, section: PromptText): () => void {
  return addText(ctx, "section", section);
}

/** Adds text to DSH's snapshot of the present, which is sent again only when it changes. */
export function addPromptContext(ctx: HostScope, context: PromptText): () => void {
  return addText(ctx, "context", context);
}
