import type { Session } from "../contract/agent-shapes.ts";
import type { SafeMessage } from "../contract/messages.ts";

/** Text for the model that no person typed. The page shows it as injected context. */
export interface ContextText {
  /** The text. `{{x}}` in it stays as it is. */
  readonly text: string;
  /** What kind of context it is. */
  readonly form?: "instructions" | "catalog" | "notice" | "relay" | "recall";
  /** For a `notice`: the line that the page shows, at most 120 characters. By default the text's beginning. */
  readonly summary?: string;
}

const PREFIXED_SOURCES_FROM = 4;

/** Makes a message to inject into a session, in the form that this session's log can store and reopen. */
export function contextMessage(
  ctx: { readonly name: string },
  session: Pick<Session, "header">,
  content: string | ContextText,
): SafeMessage {
  const { text, form, summary = text } = typeof content === "string" ? { text: content } as ContextText : content;
  // Format 4 refuses the old kind, and the migration to format 3 refuses the new one.
  const origin = session.header.version >= PREFIXED_SOURCES_FROM
    ? { kind: `plugin:${ctx.name}` }
    : { kind: "plugin", plugin: ctx.name };
  const formed = form === "notice" ? { form, summary: summary.slice(0, 120).toWellFormed() } : form && { form };
  const message = {
    id: crypto.randomUUID(),
    role: "user",
    // Half a surrogate pair, as cutting text leaves, makes a provider refuse this and every later request.
    content: [{ type: "text", text: text.toWellFormed() }],
    source: { ...origin, ...formed },
  };
  return message as unknown as SafeMessage;
}
