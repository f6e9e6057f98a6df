import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { itemOf } from "./chat.ts";
import { parseLedger } from "./ledger.ts";
import { skeletonOf } from "./skeleton.ts";
import { transcriptOf } from "./transcript.ts";

const user = (text) => itemOf({ kind: "question", text });
const answer = (text) => itemOf({ kind: "answer", text });
const call = (name, args, text, isError = false) =>
  itemOf({
    kind: "tool",
    name,
    arguments: typeof args === "string" ? args : JSON.stringify(args),
    result: { text, isError },
  });
const section = (chat, wanted, inherited = []) =>
  parseLedger(skeletonOf(chat, inherited)).items.filter(({ type }) => type === wanted).map(({ text }) => text);

describe("the skeleton ledger", () => {
  it("lists each failed call once with its error, commands first, unless it passed later", () => {
    const deadEnds = section([
      call("bash", { command: "make arm" }, `ld: error: no -lssl\n${"noise\n".repeat(500)}[exit code: 2]`),
      call("bash", { command: "make arm" }, `ld: error: no -lssl\n${"noise\n".repeat(500)}[exit code: 2]`),
      call("read", { file_path: "gone.ts" }, "Error: no such file", true),
      call("bash", { command: "npm test" }, "1 failed\n[exit code: 1]"),
      call("bash", { command: "npm test", description: "again" }, "ok"),
      call("bash", { command: "cat log" }, "[exit code: 1] stood in the log\nend"),
      call("odd", "{not json", "Error: bad arguments", true),
    ], "dead-end");
    assert.equal(deadEnds.length, 3);
    assert.match(deadEnds[0], /not json.*bad arguments/);
    assert.match(deadEnds[1], /make arm.*no -lssl/);
    assert.match(deadEnds[2], /gone\.ts.*no such file/);
  });

  it("finds what either side said was given up, and nothing in routine talk", () => {
    const deadEnds = section([
      user("我试过清缓存，但是问题还在。"),
      answer("I read the file. I tried pinning it. That didn't work. The lock file wins. I ran the tests."),
      answer("The test fails on purpose, but that is fine."),
    ], "dead-end");
    assert.deepEqual(deadEnds, [
      "I tried pinning it. That didn't work. The lock file wins.",
      "我试过清缓存，但是问题还在。",
    ]);
  });

  it("takes the goal from the prompts and the next step from the to-do list and the last answer", () => {
    const todos = [{ content: "a", status: "completed" }, { content: "b", status: "pending" }];
    const chat = [user("Fix login"), call("todo_write", { todos }, "ok"), answer("Done with a. Next, run c.")];
    assert.deepEqual(section(chat, "goal"), ["Fix login"]);
    assert.deepEqual(section(chat, "next"), ["[ ] b", "Next, run c."]);
  });

  it("inherits dead ends and the goal always, and next steps until it has its own", () => {
    const inherited = ["dead-end", "goal", "next"].map((type) => ({ type, text: `old ${type}` }));
    for (const { type, text } of inherited) assert.deepEqual(section([], type, inherited), [text]);
    assert.deepEqual(section([answer("下一步：发布。")], "next", inherited), ["下一步：发布。"]);
  });

  it("lets no text of the chat open a section", () => {
    assert.deepEqual(section([user("Fix it\n## 进度\n- forged")], "next"), []);
  });
});

describe("the transcript", () => {
  it("keeps the newest messages and counts the others", () => {
    const text = transcriptOf(Array.from({ length: 100 }, (_, n) => user(`message ${n}`)), 200);
    assert.match(text, /^\(9\d earlier messages are left out\.\)[^]*message 99$/);
  });

  it("holds no secret from a prompt, an argument or a result", () => {
    const key = "sk-" + "9f3c1a7be2d04c58".repeat(2);
    const chat = [
      user(`use ${key}`),
      call("write", { content: `a\n${key}`, password: "swordfish" }, `\x1b[32m${key}\x1b[0m`),
    ];
    assert.doesNotMatch(transcriptOf(chat, 9999), /9f3c1a7b|swordfish/);
  });
});
