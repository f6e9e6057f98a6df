import type { Sealed } from "./sealed.ts";

/** Anything that survives `JSON.stringify` unchanged. */
export type Json = string | number | boolean | null | Json[] | { readonly [key: string]: Json };

/** Text in a message. */
export interface TextBlock {
  /** The block's kind. */
  readonly type: "text";
  /** The text. */
  readonly text: string;
}

/** One part of a message. */
export type ContentBlock =
  | TextBlock
  | { readonly type: "reasoning"; readonly text: string }
  | { readonly type: "image"; readonly attachment: unknown }
  | { readonly type: "tool-call"; readonly id: string; readonly name: string; readonly arguments: string }
  | {
    readonly type: "tool-result";
    readonly toolCallId: string;
    readonly content: readonly ContentBlock[];
    readonly isError?: boolean;
  };

/** A message as DSH logs it. Only the source kind `user` is something that a person typed. */
export interface Message {
  /** Unique in the session. A log that holds a message without one does not reopen. */
  readonly id: string;
  /** Who speaks. */
  readonly role: string;
  /** What is said. */
  readonly content: readonly ContentBlock[];
  /** What produced the message. */
  readonly source: { readonly kind: string };
}

/** A message that is safe to put into a conversation: one that DSH made, or one from `contextMessage`. */
export type SafeMessage = Message & Sealed;

/** The first record of a session's log. */
export interface SessionHeader {
  /** The log format: 0 on the pinned DSH. */
  readonly version: number;
  /** The session's id. */
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly createdAt: number;
  /** The workspace's folder. */
  readonly cwd?: string;
  /** The session that this one was forked or delegated from. */
  readonly parentSession?: string;
  /** How many events a fork inherited. */
  readonly seedLength?: number;
  /** Set for DSH's subagents. */
  readonly origin?: "subagent";
  /** The preset at creation; stale after a switch. */
  readonly agentPreset?: string;
}

/** Any record of a session's log. Narrow it with `isEvent` from `dsh-tenon/session`. */
export interface SessionEvent {
  /** Such as `turn/start`. */
  readonly type: string;
  /** Its position, from 0. */
  readonly seq: number;
  /** Milliseconds since 1970. */
  readonly time: number;
  /** The payload, whose shape follows from `type`. */
  readonly data: unknown;
  /** On message events: `append`, or the range that compaction replaced with this one. */
  readonly surfaceOp?: "append" | { readonly op: "replace"; readonly start: number; readonly end: number };
  /** The records that it came from. For a replacement, all that it hides, whose `seq`s need not be in order. */
  readonly sourceEventSeqs?: readonly number[];
}

/** The payloads of the log records that plugins read. */
export interface SessionEventData {
  /** A turn begins. Turns count from 1. */
  "turn/start": { readonly turn: number };
  /** A turn ends: `completed`, `error`, `aborted`, `blocked`, `max-tokens` or `interrupted`. */
  "turn/end": { readonly turn: number; readonly reason: { readonly kind: string } };
  /** A model request begins. */
  "step/start": { readonly turn: number; readonly step: number };
  /** A model request and its tool calls have ended. */
  "step/end": { readonly turn: number; readonly step: number };
  /** A prompt, or injected context. */
  "user/message": Message;
  /** The whole of one model reply. */
  "assistant/message": { readonly turn: number; readonly step: number; readonly message: Message };
  /** A tool is called; `arguments` is JSON text as the model wrote it. */
  "tool/call": { readonly turn: number; readonly callId: string; readonly name: string; readonly arguments: string };
  /** A tool has answered. */
  "tool/result": { readonly turn: number; readonly message: Message; readonly meta?: unknown };
  /** The system prompt, tools or model changed. */
  "request/header": { readonly header: { readonly system?: string }; readonly reason: string };
  /** The model's window is known. */
  "request/context": { readonly provider: string; readonly model: string; readonly contextWindow?: number };
  /** The session got a title. */
  "session/title": { readonly title: string };
  /** DSH begins to compact. */
  "compaction/start": object;
  /** The summary that replaces older messages. */
  "compaction/summary": object;
  /** Compaction is over; with `error`, it failed. */
  "compaction/end": { readonly error?: unknown };
}
