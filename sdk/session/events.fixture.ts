const text = (text) => [{ type: "text", text }];

export const said = (words, source = { kind: "user" }) => ({
  type: "user/message",
  data: { id: "m", role: "user", content: text(words), source },
});
export const replied = (...content) => ({
  type: "assistant/message",
  data: { message: { content: content.map((block) => typeof block === "string" ? text(block)[0] : block) } },
});
export const called = (callId) => ({ type: "tool/call", data: { callId, name: "bash", arguments: "{}" } });
export const answered = (toolCallId, words, isError = false) => ({
  type: "tool/result",
  data: { message: { role: "user", content: [{ type: "tool-result", toolCallId, content: text(words), isError }] } },
});
export const turn = (number, events, kind = "completed") => [
  { type: "turn/start", data: { turn: number } },
  ...events,
  ...kind ? [{ type: "turn/end", data: { turn: number, reason: { kind } } }] : [],
];
export const log = (...turns) => turns.flat().map((event, seq) => ({ type: event.type, seq, time: seq, ...event }));
