import type { IncomingHttpHeaders } from "node:http";

/** One message as DSH sends it to the model. */
export interface WireMessage {
  /** Who speaks. */
  role: "system" | "user" | "assistant" | "tool";
  /** What is said. */
  content: string;
  /** The calls of an assistant message. */
  tool_calls?: { id: string; function: { name: string; arguments: string } }[];
}

/** A tool as the model is told of it. */
export interface WireTool {
  /** The name to call. */
  name: string;
  /** What the tool is for. */
  description: string;
  /** The JSON Schema of its arguments. */
  parameters: Record<string, unknown>;
}

/** The JSON body of a request to the model. */
export interface WireBody extends Record<string, unknown> {
  /** The conversation so far. */
  messages: WireMessage[];
  /** The tools on offer. */
  tools?: { function: WireTool }[];
}

/** A request that the scripted model received. */
export interface ModelRequest {
  /** Why it was made: a step of a turn, DSH's naming or compacting of a session, or a plugin's own call. */
  kind: "turn" | "title" | "compaction" | "plugin";
  /** The session that it belongs to, if any. */
  sessionId?: string;
  /** The system message. */
  system: string;
  /** The message that began the current turn. Context follows it, so it is seldom the last one. */
  prompt: string;
  /** The answers to the tool calls of the previous step; empty in a turn's first step. */
  toolResults: string[];
  /** Every message. */
  messages: WireMessage[];
  /** All that the model can read of the messages, as one text. */
  text: string;
  /** The tools on offer. */
  tools: WireTool[];
  /** The body as sent, with `max_tokens`, `thinking` and the rest. */
  body: WireBody;
  /** Turns true if the caller hangs up before the reply is complete. */
  aborted: boolean;
}

const DSH_CONTEXT = /^(Current runtime context\.|<system-reminder>)/;

/** Reads a chat-completions request. */
export function readRequest(headers: IncomingHttpHeaders, body: WireBody): ModelRequest {
  const { messages } = body;
  const system = messages.find(({ role }) => role === "system")?.content ?? "";
  const tools = body.tools?.map((tool) => tool.function) ?? [];
  const after = (index: number, wanted: WireMessage["role"]): string[] =>
    messages.slice(index + 1).filter(({ role }) => role === wanted).map(({ content }) => content);
  const lastAnswer = messages.findLastIndex(({ role, tool_calls }) => role === "assistant" && !tool_calls);
  return {
    kind: kindOf(headers, system, tools),
    sessionId: headers["x-deepseek-harness-session-id"]?.toString(),
    system,
    prompt: after(lastAnswer, "user").find((text) => !DSH_CONTEXT.test(text)) ?? "",
    toolResults: after(messages.findLastIndex(({ role }) => role === "assistant"), "tool"),
    messages,
    text: messages.map(({ content }) => content).join("\n"),
    tools,
    body,
    aborted: false,
  };
}

function kindOf(headers: IncomingHttpHeaders, system: string, tools: WireTool[]): ModelRequest["kind"] {
  if (headers["x-deepseek-harness-compact"]) return "compaction";
  if (system.startsWith("Create a concise title for an AI coding-assistant session")) return "title";
  return tools.length > 0 ? "turn" : "plugin";
}
