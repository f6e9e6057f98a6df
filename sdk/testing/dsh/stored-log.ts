import { randomUUID } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import zlib from "node:zlib";
import { argumentText, type ToolCall } from "../model/reply.ts";

/** A tool call of a stored turn, with its result. */
export interface StoredToolCall extends ToolCall {
  /** The text that the model got. */
  result: string;
  /** What the tool's view gets. */
  meta?: unknown;
  /** Whether the call failed. */
  isError?: boolean;
}

/** One turn of a stored conversation. */
export interface StoredTurn {
  /** What the user asked. */
  question: string;
  /** What the model answered. */
  answer: string;
  /** Calls made in a step before the answer. */
  toolCalls?: StoredToolCall[];
}

/** What a stored conversation is besides its turns. */
export interface StoredSession {
  id: string;
  cwd: string;
  preset: string;
  title?: string;
  /** Milliseconds since 1970. */
  endedAt: number;
  /** Characters in each streamed delta. */
  deltaLength: number;
}

const TURN_MS = 60_000;
const MODEL = { kind: "model", provider: "deepseek-official", model: "deepseek-v4-flash" };

/** The rows of a format 0 log, as DSH itself would have written them. */
class LogWriter {
  rows: object[] = [];
  seq = 0;
  time = 0;

  add(type: string, data: object, rest?: object): number {
    this.rows.push({ type, seq: this.seq, time: this.time, data, ...rest });
    return this.seq++;
  }

  turn(turn: number, { question, answer, toolCalls = [] }: StoredTurn, deltaLength: number): void {
    const at = { turn, step: 1 };
    this.add("turn/start", { turn });
    this.add("step/start", { ...at });
    this.add("user/message", message("user", { kind: "user" }, [text(question)]), { surfaceOp: "append" });
    if (toolCalls.length > 0) {
      this.#callTools({ ...at }, toolCalls);
      this.add("step/end", { ...at });
      at.step++;
      this.add("step/start", at);
    }
    const first = this.seq;
    this.#stream(at, answer, deltaLength);
    const sourceEventSeqs = Array.from({ length: this.seq - first }, (_, index) => first + index);
    const said = message("assistant", MODEL, [text(answer)]);
    this.add("assistant/message", { ...at, message: said }, { sourceEventSeqs, surfaceOp: "append" });
    this.add("step/end", at);
    this.add("turn/end", { turn, reason: { kind: "completed" } });
  }

  #callTools(at: object, toolCalls: StoredToolCall[]): void {
    const blocks = toolCalls.map((call) => ({
      type: "tool-call",
      id: `call-${randomUUID()}`,
      name: call.name,
      arguments: argumentText(call),
    }));
    this.add("assistant/message", { ...at, message: message("assistant", MODEL, blocks) }, { surfaceOp: "append" });
    toolCalls.forEach(({ result, meta, isError = false }, index) => {
      const { id: callId, name, arguments: args } = blocks[index];
      const call = this.add("tool/call", { ...at, callId, name, arguments: args });
      const block = { type: "tool-result", toolCallId: callId, content: [text(result)], isError };
      const data = { ...at, message: message("user", { kind: "tool", callId }, [block]), meta };
      this.add("tool/result", data, { sourceEventSeqs: [call], surfaceOp: "append" });
    });
  }

  #stream(at: object, answer: string, deltaLength: number): void {
    const chunk = (chunk: object): number => this.add("assistant/chunk", { ...at, chunk });
    const texts = answer.match(new RegExp(`.{1,${deltaLength}}`, "gsu")) ?? [];
    chunk({ type: "block-start", index: 0, blockType: "text" });
    // DSH packs runs of three deltas or more into one row.
    if (texts.length < 3) { for (const text of texts) chunk({ type: "text-delta", index: 0, text }); }
    else {
      const data = { ...at, index: 0, dt: texts.slice(1).map(() => 0), texts };
      this.rows.push({ type: "text-chunks", seq0: this.seq, time0: this.time, data });
      this.seq += texts.length;
    }
    chunk({ type: "block-end", index: 0, block: text(answer) });
    chunk({ type: "finish", reason: { kind: "stop" } });
  }
}

const text = (text: string): object => ({ type: "text", text });
const message = (role: string, source: object, content: object[]): object => ({
  id: randomUUID(),
  role,
  source,
  content,
});

function frame(rows: object[]): Uint8Array {
  const lines = rows.map((row) => JSON.stringify(row) + "\n").join("");
  return zlib.zstdCompressSync(lines, { params: { [zlib.constants.ZSTD_c_checksumFlag]: 1 } });
}

/** The folder that DSH keeps a workspace's sessions in; it refuses a log that lies elsewhere. */
function projectFolder(cwd: string): string {
  const hex = (unit: string): string => "~" + unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
  const readable = cwd.replace(/[/\\:]+/g, "-").replace(/[^\w.-]/g, hex).replace(/^-+/, "");
  return `--${(readable || "root").slice(0, 251)}--`;
}

/** Writes a conversation into a DSH home, one frame a turn. */
export async function writeStoredLog(home: string, session: StoredSession, turns: StoredTurn[]): Promise<void> {
  const { id, cwd, preset, title, endedAt, deltaLength } = session;
  const createdAt = endedAt - turns.length * TURN_MS;
  const frames = [
    frame([{ type: "session", version: 0, id, createdAt, cwd, delegationDepth: 0, agentPreset: preset }]),
  ];
  const log = new LogWriter();
  turns.forEach((turn, index) => {
    log.time = createdAt + (index + 1) * TURN_MS;
    log.turn(index + 1, turn, deltaLength);
    if (index === 0) {
      const named = title ?? [...turn.question].slice(0, 40).join("");
      log.add("session/title", { title: named, messageSeqs: [2], source: { kind: "fallback" } });
    }
    frames.push(frame(log.rows.splice(0)));
  });
  const folder = join(home, "sessions", projectFolder(cwd), id);
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, "session.jsonl.zstd"), frames);
}
