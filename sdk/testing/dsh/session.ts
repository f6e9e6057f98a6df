import assert from "node:assert/strict";
import { eventually, type EventuallyOptions } from "../eventually.ts";
import type { Reply } from "../model/reply.ts";
import type { PrivateDsh } from "./private-dsh.ts";

/** An event of a session's log, loosely typed so that a test can look anywhere in it. */
export interface LoggedEvent {
  /** Such as `user/message`. */
  type: string;
  /** Its place in the log, from 0. */
  seq: number;
  /** Milliseconds since 1970. */
  time: number;
  /** What the type carries. */
  // deno-lint-ignore no-explicit-any
  data: any;
}

/** The outcome of one tool call. */
export interface ToolOutcome {
  /** The text that the model got. */
  text: string;
  /** Whether the call failed. */
  isError: boolean;
  /** What the tool's view gets. */
  meta?: unknown;
}

/** A finished turn. */
export interface TurnOutcome {
  /** Why it ended: `completed`, `error`, `aborted`, `blocked` or `max-tokens`. */
  reason: string;
  /** DSH's message, when the reason is `error`. */
  error?: string;
  /** The model's last answer. */
  text: string;
  /** The outcome of each tool call, in order. */
  toolResults: ToolOutcome[];
  /** Everything that the turn logged. */
  events: LoggedEvent[];
}

const textOf = (blocks: { type: string; text?: string }[] = []): string =>
  blocks.filter(({ type }) => type === "text").map(({ text }) => text).join("");

function toolOutcome({ data: { message, meta } }: LoggedEvent): ToolOutcome {
  const result = message.role === "tool" ? message : message.content[0];
  return { text: textOf(result.content), isError: Boolean(result.isError), meta };
}

/** One conversation of a private DSH. It stays valid across restarts. */
export class Session {
  /** DSH's id for it. */
  readonly id: string;
  readonly #dsh: PrivateDsh;

  constructor(dsh: PrivateDsh, id: string) {
    this.#dsh = dsh;
    this.id = id;
  }

  /** Sends a prompt and does not wait for the turn. */
  async send(text: string): Promise<void> {
    await this.#dsh.call("session.prompt", { sessionId: this.id, mode: "queue", content: [{ type: "text", text }] });
  }

  /** Runs a turn to its end. The scripted model gives `replies`, one for each step. */
  async turn(prompt: string, ...replies: Reply[]): Promise<TurnOutcome> {
    const after = (await this.history(1)).at(-1)?.seq ?? -1;
    const withdraw = this.#dsh.model.respond(({ kind, sessionId }) =>
      kind === "turn" && sessionId === this.id ? replies.shift() : undefined
    );
    try {
      await this.send(prompt);
      return await this.turnEnd(after, { timeout: 60_000 });
    } finally {
      withdraw();
    }
  }

  /** Has the model call one tool, in a turn of its own, and gives the outcome. */
  async callTool(name: string, args: unknown = {}): Promise<ToolOutcome> {
    const turn = await this.turn(`Call ${name}`, { toolCalls: [{ name, arguments: args }] }, "Done");
    assert.equal(turn.reason, "completed", `The turn that called ${name} ended in ${turn.error ?? turn.reason}`);
    return turn.toolResults[0];
  }

  /** Waits until the newest turn has ended, later than the event numbered `after`. */
  async turnEnd(after = -1, options?: EventuallyOptions): Promise<TurnOutcome> {
    const end = await eventually(async () => {
      if (!this.#dsh.running) return undefined;
      const last = (await this.history(1)).findLast(({ type }) => type.startsWith("turn/"));
      assert.ok(
        last?.type === "turn/end" && last.seq > after,
        `The turn did not end. DSH printed:\n${this.#dsh.output}`,
      );
      return last;
    }, options);
    assert.ok(end, `DSH died during the turn:\n${this.#dsh.output}`);

    const events = await this.#eventsOfTurn(end);
    const { kind, error } = end.data.reason;
    const answer = events.findLast(({ type }) => type === "assistant/message");
    const toolResults = events.filter(({ type }) => type === "tool/result").map(toolOutcome);
    return { reason: kind, error: error?.message, text: textOf(answer?.data.message.content), toolResults, events };
  }

  /** Stops the running turn, as the page's stop button does. */
  async cancel(): Promise<void> {
    await this.#dsh.call("session.cancel", { sessionId: this.id });
  }

  /** The log as DSH reads it: all of it, or from the last `maxMessages` messages on. */
  async history(maxMessages = 1_000_000): Promise<LoggedEvent[]> {
    const page = await this.#dsh.call<{ events: { event: LoggedEvent }[] }>("session.history", {
      sessionId: this.id,
      maxMessages,
    });
    return page.events.map(({ event }) => event);
  }

  async #eventsOfTurn(end: LoggedEvent): Promise<LoggedEvent[]> {
    for (let messages = 8;; messages *= 4) {
      const events = (await this.history(messages)).filter(({ seq }) => seq <= end.seq);
      const start = events.findLastIndex(({ type }) => type === "turn/start");
      if (start >= 0) return events.slice(start);
    }
  }
}
