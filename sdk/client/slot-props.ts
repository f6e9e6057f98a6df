// Version adapter: the props that DSH passes to a view.
import type { Hook, InputActions, InputState, ToolBlock, Transcript } from "../contract/client-shapes.ts";
import { textOf } from "../session/events.ts";
import type { Props } from "./react.ts";

/** A tool call as its view sees it, in one shape for every stage, preset and DSH version. */
export interface ShownCall {
  /** Where the call stands. */
  readonly status: "running" | "done" | "failed";
  /** As the model wrote them, not validated; `undefined` if malformed, or if the call lies before the loaded messages. */
  readonly arguments: unknown;
  /** What the model read, once the call has settled. */
  readonly text: string;
  /** What the tool's `meta` gave. Absent under the `code` preset. */
  readonly meta?: unknown;
}

interface NewerInputActions extends InputActions {
  captureInsertion?(): unknown;
  insertText?(text: string, span: unknown): void;
}

function parsed(json: string | undefined): unknown {
  try {
    return JSON.parse(json ?? "");
  } catch {
    return undefined;
  }
}

export function shownCall(block: ToolBlock): ShownCall {
  if (!("content" in block)) return { status: "running", arguments: parsed(block.argsRaw), text: "" };
  const { isError, call, content, meta } = block;
  return { status: isError ? "failed" : "done", arguments: parsed(call?.argsRaw), text: textOf(content), meta };
}

/** From 0.1.7 a tool view mounts while the model is still writing the arguments. */
export const isPreparing = (props: Props): boolean => props.phase === "preparing";

/** From 0.1.2 the messages have a hook of their own, and the old read gives `undefined` without an error. */
export function transcriptHook({ useChat, useSession }: Props): Hook<Transcript> {
  if (typeof useChat === "function") return useChat as Hook<Transcript>;
  return (select, isEqual) => (useSession as Hook<{ chat: Transcript }>)(({ chat }) => select(chat), isEqual);
}

/** From 0.1.5 `setDraft` erases the composer's reference chips, so text is inserted where that is possible. */
export function addToDraft(actions: NewerInputActions, { draft }: InputState, text: string): void {
  const addition = /\S$/.test(draft) ? `\n${text}` : text;
  if (typeof actions.insertText === "function") actions.insertText(addition, actions.captureInsertion?.());
  else actions.setDraft(draft + addition);
}
