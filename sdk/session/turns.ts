import type { Message, SessionEvent } from "../contract/messages.ts";
import { injectorOf, isEvent, textOf, type ToolResult, toolResultOf } from "./events.ts";

/** One thing that happened in a turn. `seq` is the position of its event in the log. */
export type TurnPart =
  | { readonly kind: "question" | "steering" | "answer" | "reasoning"; readonly seq: number; readonly text: string }
  | { readonly kind: "context"; readonly seq: number; readonly text: string; readonly source: string }
  | {
    readonly kind: "tool";
    readonly seq: number;
    readonly callId: string;
    readonly name: string;
    /** JSON text as the model wrote it, which may be malformed. */
    readonly arguments: string;
    readonly result?: ToolResult;
  }
  | { readonly kind: "event"; readonly seq: number; readonly text: string };

/** Where a turn stands. A turn that a crash cut short stays `running` until DSH reopens the session. */
export type TurnStatus = "running" | "completed" | "error" | "interrupted";

/**
 * A question and all that follows it. Turns that DSH starts by itself, for a job's notice or a goal, belong to the
 * question before them. A turn never changes: a new object takes its place.
 */
export interface Turn {
  /** DSH's number for the turn, from 1. Numbers may skip. */
  readonly number: number;
  /** When it began, in milliseconds since 1970. */
  readonly time: number;
  /** The position of its latest event; once it has ended, the place to fork at. */
  readonly lastSeq: number;
  /** What the person typed, steering included. Empty for a picture alone, or in a chat that a plugin began. */
  readonly question: string;
  /** The model's text, without its reasoning. */
  readonly answer: string;
  /** Everything in the turn, in order. */
  readonly parts: readonly TurnPart[];
  /** Where it stands. */
  readonly status: TurnStatus;
}

type Draft = { -readonly [Key in keyof Turn]: Turn[Key] } & { parts: TurnPart[] };

const ENDINGS: Record<string, TurnStatus> = { "completed": "completed", "max-tokens": "completed", "error": "error" };

const joined = (before: string, text: string): string => before && text ? `${before}\n\n${text}` : before || text;

/** Folds a session's events into turns, one event at a time. Unknown and malformed events are passed over. */
export class TurnFolder {
  // Drafts change in place and are copied only when read, which keeps the fold linear.
  #drafts: Draft[] = [];
  #turns: readonly Turn[] = [];
  #unchanged = 0;
  #isOpen = false;
  #started = { number: 1, isAsked: false };
  #early: TurnPart[] = [];

  /** The turns so far. The array and each turn keep their identity until they change. */
  get turns(): readonly Turn[] {
    if (this.#unchanged < this.#drafts.length) {
      const changed = this.#drafts.slice(this.#unchanged).map((draft) => ({ ...draft, parts: [...draft.parts] }));
      this.#turns = this.#turns.slice(0, this.#unchanged).concat(changed);
      this.#unchanged = this.#drafts.length;
    }
    return this.#turns;
  }

  /** Takes the next event of the log. */
  push(event: SessionEvent): void {
    // A replacement is compaction's rewrite of what the log already holds.
    if (typeof event.surfaceOp === "object" || typeof event.data !== "object" || event.data === null) return;
    if (isEvent(event, "turn/start")) {
      this.#started = { number: event.data.turn, isAsked: false };
      this.#isOpen = true;
    } else if (isEvent(event, "user/message")) this.#readUserMessage(event, event.data);
    else if (isEvent(event, "assistant/message")) this.#readReply(event, event.data.message);
    else if (isEvent(event, "tool/call")) {
      const { callId, name, arguments: args } = event.data;
      this.#change(event).parts.push({ kind: "tool", seq: event.seq, callId, name, arguments: args });
    } else if (isEvent(event, "tool/result")) this.#readResult(event, event.data.message);
    else if (isEvent(event, "compaction/end") && !event.data.error) {
      this.#early.push({ kind: "event", seq: event.seq, text: event.type });
    } else if (isEvent(event, "turn/end")) this.#end(event, event.data.reason);
  }

  #readUserMessage(event: SessionEvent, message: Message): void {
    const { seq } = event;
    const text = textOf(message.content);
    if (message.source?.kind !== "user") {
      const part: TurnPart = { kind: "context", seq, text, source: injectorOf(message) ?? message.source?.kind ?? "" };
      // Context may be logged ahead of the question that it accompanies.
      if (this.#started.isAsked) this.#change(event).parts.push(part);
      else this.#early.push(part);
      return;
    }
    const isSteering = this.#started.isAsked && this.#isOpen;
    if (!isSteering) this.#begin(event);
    this.#started.isAsked = true;
    const draft = this.#change(event);
    draft.question = joined(draft.question, text);
    draft.parts.push({ kind: isSteering ? "steering" : "question", seq, text });
  }

  #readReply(event: SessionEvent, message: Message | undefined): void {
    const draft = this.#change(event);
    for (const block of Array.isArray(message?.content) ? message.content : []) {
      if (typeof block?.text !== "string" || !block.text) continue;
      if (block.type === "text") draft.answer = joined(draft.answer, block.text);
      draft.parts.push({ kind: block.type === "text" ? "answer" : "reasoning", seq: event.seq, text: block.text });
    }
  }

  #readResult(event: SessionEvent, message: Message | undefined): void {
    const result = message && toolResultOf(message);
    if (!result) return;
    const { parts } = this.#change(event);
    const index = parts.findLastIndex((part) => part.kind === "tool" && part.callId === result.callId);
    const call = parts[index];
    if (call?.kind === "tool") parts[index] = { ...call, result };
  }

  #end(event: SessionEvent, reason: { kind: string; error?: { message?: string } } | undefined): void {
    this.#isOpen = false;
    // A chat that a plugin began has only its context so far if the first request fails.
    if (this.#drafts.length === 0 && this.#early.length > 0) this.#begin(event);
    // A turn that was refused before its prompt was logged says nothing of the turn before it.
    if (this.#drafts.at(-1)?.status !== "running") return;
    const draft = this.#change(event);
    draft.status = ENDINGS[reason?.kind ?? ""] ?? "interrupted";
    if (reason?.error?.message) draft.parts.push({ kind: "event", seq: event.seq, text: reason.error.message });
  }

  #begin(event: SessionEvent): Draft {
    const before = this.#drafts.at(-1);
    if (before?.status === "running") this.#touch(before).status = "interrupted";
    const draft: Draft = {
      number: Math.max(this.#started.number || 1, (before?.number ?? 0) + 1),
      time: event.time,
      lastSeq: event.seq,
      question: "",
      answer: "",
      parts: [],
      status: "running",
    };
    this.#drafts.push(draft);
    return draft;
  }

  #change(event: SessionEvent): Draft {
    const draft = this.#touch(this.#drafts.at(-1) ?? this.#begin(event));
    draft.lastSeq = event.seq;
    if (this.#isOpen) draft.status = "running";
    draft.parts.push(...this.#early.splice(0));
    return draft;
  }

  #touch(latest: Draft): Draft {
    this.#unchanged = Math.min(this.#unchanged, this.#drafts.length - 1);
    return latest;
  }
}

/** The turns of a whole log. */
export function turnsOf(events: Iterable<SessionEvent>): readonly Turn[] {
  const folder = new TurnFolder();
  for (const event of events) folder.push(event);
  return folder.turns;
}
