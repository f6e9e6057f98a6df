import { randomUUID } from "node:crypto";
import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

/** A call that the model makes. */
export interface ToolCall {
  /** The tool's name. */
  name: string;
  /** Sent as JSON; a string is sent as it is, so it can be malformed. Default: `{}`. */
  arguments?: unknown;
}

/** What the model answers, in full. */
export interface ReplyParts {
  /** The answer. Each item of a list is one streamed delta. */
  text?: string | string[];
  /** Thinking that comes before the answer. */
  reasoning?: string;
  /** Tools to call. DSH runs them and asks again, which takes the next reply. */
  toolCalls?: ToolCall[];
  /** Token counts; `input` drives DSH's token meter and compaction. Default: a quarter of the characters. */
  usage?: { input: number; output?: number };
  /** Milliseconds between deltas. */
  delay?: number;
  /** Ends as if the output limit was reached. */
  truncated?: boolean;
  /** Refuses with this HTTP status. A turn retries after 429 and 5xx, which takes the next reply; 400 ends it. */
  error?: { status: number; message?: string };
  /** Streams what there is, then waits: until this promise settles, or with `true` until the caller hangs up. */
  hang?: true | Promise<unknown>;
}

/** What the model answers; a string is its text. */
export type Reply = string | ReplyParts;

/** The JSON text that the model writes for a call's arguments. */
export function argumentText({ arguments: value = {} }: ToolCall): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** Streams a reply as DeepSeek's chat-completions API does. */
export async function sendReply(response: ServerResponse, reply: Reply, inputLength: number): Promise<void> {
  const parts: ReplyParts = typeof reply === "string" ? { text: reply } : reply;
  const { text = [], reasoning, toolCalls = [], usage, delay, error, hang } = parts;
  if (error) {
    response.writeHead(error.status, { "content-type": "application/json" });
    response.end(JSON.stringify({ error: { message: error.message ?? "Scripted failure" } }));
    return;
  }
  const send = (delta: object, choice?: object, rest?: object): boolean =>
    response.write(`data: ${JSON.stringify({ choices: [{ delta, ...choice }], ...rest })}\n\n`);

  response.writeHead(200, { "content-type": "text/event-stream" });
  send({ role: "assistant", reasoning_content: reasoning });
  const deltas = [text].flat();
  for (const content of deltas) {
    send({ content });
    if (delay) await sleep(delay);
  }
  toolCalls.forEach((call, index) => {
    const wire = { name: call.name, arguments: argumentText(call) };
    send({ tool_calls: [{ index, id: `call-${randomUUID()}`, type: "function", function: wire }] });
  });
  if (hang === true) return;
  await hang;

  const tokens = {
    prompt_tokens: usage?.input ?? Math.ceil(inputLength / 4),
    completion_tokens: usage?.output ?? Math.ceil(deltas.join("").length / 4),
  };
  const finish = toolCalls.length > 0 ? "tool_calls" : "stop";
  send({}, { finish_reason: parts.truncated ? "length" : finish }, { usage: tokens });
  response.end("data: [DONE]\n\n");
}
