import type { ContentBlock, SafeMessage, SessionEvent, SessionHeader } from "./messages.ts";
import type { Refused } from "./refused.ts";

/** Undoes a registration. */
export type Dispose = () => void;

/** A conversation that the host holds in memory. */
export interface Session {
  /** The session's id. */
  readonly id: string;
  /** Its first log record. */
  readonly header: SessionHeader;
  /** The whole log, up to DSH 0.1.1. `eventsOf(session)` works on every version. */
  readonly events?: readonly SessionEvent[];
  /** The model and its window; `undefined` until the first request. */
  requestContext(): { readonly provider: string; readonly model: string; readonly contextWindow?: number } | undefined;
  /** The configuration of the latest request. */
  requestHeader(): { readonly config: { readonly maxTokens?: number }; readonly system?: string } | undefined;
  /** Appends one of DSH's own events. */
  append(
    type:
      | "todo/write"
      | Refused<"DSH cannot reopen a log with an event type of your own: keep the data in openStore()">,
    data: { todos: { content: string; status: "pending" | "in_progress" | "completed" }[] },
  ): unknown;
}

/** What runs a session's turns. */
export interface Agent {
  /** The session's id. */
  readonly id: string;
  /** Its conversation. */
  readonly session: Session;
  /** Whether a turn is running. */
  readonly status: "idle" | "running";
  /** Its Cordis scope, for services that ask for it. */
  readonly ctx: object;
  /** Queues context for the next step, without starting a turn. */
  inject(message: SafeMessage): void;
  /** Starts a turn with this message. */
  followup(message: SafeMessage): void;
  /** Adds the message to the running turn. */
  steer(message: SafeMessage): void;
  /** Resolves when no turn is running. */
  whenIdle(): Promise<void>;
}

/** A model step that is about to run. */
export interface Step {
  /** Whose step it is. */
  readonly agent: Agent;
  /** The messages that enter the conversation with it. */
  readonly messages: readonly SafeMessage[];
  /** The turn, from 1. */
  readonly turn: number;
  /** The step in that turn, from 1. */
  readonly step: number;
  /** Aborts when the turn is stopped. */
  readonly signal: AbortSignal;
}

/** Whether a step runs, and with which new messages. */
export type StepDecision = { readonly kind: "reject" } | {
  readonly kind: "enter";
  readonly messages: readonly SafeMessage[];
};

/** One call of a tool. */
export interface ToolCall {
  /** The id that the model gave the call. */
  readonly callId: string;
  /** The tool's name. */
  readonly name: string;
  /** The arguments, not yet validated. */
  readonly arguments: unknown;
  /** The caller. Its workspace is `agent.session.header.cwd`. */
  readonly agent?: Agent;
  /** Aborts when the turn is stopped. */
  readonly signal: AbortSignal;
}

/** A call as the tool itself sees it. */
export interface ToolRun extends ToolCall {
  /** Adds context after the tool's result. */
  deferContext(message: SafeMessage): void;
  /** Ends the turn after this call, with no further model request. */
  concludeTurn(): void;
}

/** How a tool call ended. */
export interface ToolOutcome {
  /** Whether it failed. */
  readonly isError: boolean;
  /** What the model reads. */
  readonly content: readonly ContentBlock[];
}

/** Whether a tool call may run. */
export type ToolPermission =
  | { readonly kind: "allow" }
  | { readonly kind: "deny"; readonly reason: string }
  | { readonly kind: "ask"; readonly reason?: string };
