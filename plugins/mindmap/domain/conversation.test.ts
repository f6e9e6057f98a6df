import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Conversation } from "./conversation.ts";
import { rowOf } from "./module.ts";

const turnOf = (number, question, answer = "", status = "completed") => ({
  number,
  question,
  answer,
  status,
  parts: [],
});
const turns = [
  turnOf(1, "How do I install\r\n  the plugin?", "Run the installer."),
  turnOf(3, "go on", "Then restart."),
  turnOf(4, "继续", "", "error"),
];

describe("conversation", () => {
  it("names parents by turn number, and keeps the answer off the card", () => {
    const conversation = new Conversation();
    conversation.update(turns);
    assert.deepEqual(
      conversation.cards.map(({ turn, question, status, link }) => [turn, question, status, link.parent]),
      [
        [1, "How do I install the plugin?", "done", null],
        [3, "go on", "done", 1],
        [4, "继续", "failed", 3],
      ],
    );
    assert.equal(conversation.candidates(4)[0].turn, 3);
  });

  it("gives the same cards live as from a stored log", () => {
    const [live, stored] = [new Conversation(), new Conversation()];
    for (const [index, turn] of turns.entries()) {
      live.update([...turns.slice(0, index), turnOf(turn.number, turn.question, "Half an", "running")]);
      assert.equal(live.cards[index].status, "running");
      live.update(turns.slice(0, index + 1));
    }
    stored.update(turns);
    assert.deepEqual(live.cards, stored.cards);
  });
});

describe("module rows", () => {
  it("title a tool call by its most telling argument, else its keys, else its raw text", () => {
    const titles = [
      '{"description":"List","command":"ls\\n -l","path":""}',
      '{"a":1,"b":2,"c":3,"d":4,"e":5}',
      "{oops",
      "null",
      "{}",
    ]
      .map((json) => rowOf({ kind: "tool", name: "run", arguments: json }).title);
    assert.deepEqual(titles, ["run · ls -l", "run · a, b, c, d", "run · {oops", "run · null", "run"]);
    assert.equal(rowOf({ kind: "answer", text: "长".repeat(500) }).title.length, 96);
  });
});
