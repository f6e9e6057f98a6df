import type { Session } from "../contract/agent-shapes.ts";
import type { ContentBlock, Message, SessionEvent, SessionEventData } from "../contract/messages.ts";

/** Narrows a log record to one type, and so types its `data`. */
export function isEvent<Type extends keyof SessionEventData>(
  event: SessionEvent,
  type: Type,
): event is SessionEvent & { readonly data: SessionEventData[Type] } {
  return event.type === type;
}

/** The text blocks of a message's content, joined by line breaks. Malformed content gives no text. */
export function textOf(content: readonly ContentBlock[] | undefined): string {
  if (!Array.isArray(content)) return "";
  return content.flatMap((block) => block?.type === "text" && typeof block.text === "string" ? block.text : [])
    .join("\n");
}

/** The whole log of a live session, streamed deltas included, on any DSH version. */
export function eventsOf(session: Pick<Session, "events">): readonly SessionEvent[] {
  const newer: Pick<Session, "events"> & { snapshotEvents?(): readonly SessionEvent[] } = session;
  return newer.snapshotEvents?.() ?? session.events ?? [];
}

/** The plugin that injected a message, in either of the spellings that DSH's log formats use. */
export function injectorOf(message: Pick<Message, "source">): string | undefined {
  const source: { kind?: string; plugin?: string } = message.source ?? {};
  return source.kind === "plugin" ? source.plugin : source.kind?.match(/^plugin:(.+)/)?.[1];
}

/** A tool's answer, as read by {@link toolResultOf}. */
export interface ToolResult {
  /** The call that it answers. */
  readonly callId: string;
  /** What the model read. */
  readonly text: string;
  /** Whether the call failed. */
  readonly isError: boolean;
}

/** Reads the message of a `tool/result` event, on any DSH version. */
export function toolResultOf(message: Message): ToolResult | undefined {
  const result: { toolCallId?: string; content?: readonly ContentBlock[]; isError?: boolean } | undefined =
    message.role === "tool" ? message : message.content?.find((block) => block?.type === "tool-result");
  if (result?.toolCallId === undefined) return undefined;
  return { callId: result.toolCallId, text: textOf(result.content), isError: result.isError === true };
}
