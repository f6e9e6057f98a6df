import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import { answered, called, log, replied, said, turn } from "./events.fixture.ts";
import { TurnFolder, turnsOf } from "./mod.ts";

const notice = said("A job ended", { kind: "plugin", plugin: "jobs" });
const brief = (turns) => turns.map(({ number, question, answer, status }) => [number, question, answer, status]);

describe("turns", () => {
  it("begin only at what a person typed, and keep steering and reasoning apart", () => {
    const turns = turnsOf(log(
      turn(1, [
        notice,
        said("First"),
        replied({ type: "reasoning", text: "Hm" }, "One"),
        said("Shorter"),
        replied("1"),
      ]),
      turn(2, [notice, replied("Noted")]),
      turn(3, [said("Second")], "error"),
      turn(4, [said("Third")], null),
      turn(5, [said("Fourth")], null),
    ));
    assert.deepEqual(brief(turns), [
      [1, "First\n\nShorter", "One\n\n1\n\nNoted", "completed"],
      [3, "Second", "", "error"],
      [4, "Third", "", "interrupted"],
      [5, "Fourth", "", "running"],
    ]);
    const kinds = ["context", "question", "reasoning", "answer", "steering", "answer", "context", "answer"];
    assert.deepEqual(turns[0].parts.map(({ kind }) => kind), kinds);
  });

  it("keep the context of a chat that a plugin began, when its first request fails", () => {
    const turns = turnsOf(log(turn(1, [notice], "error")));
    assert.deepEqual(turns.map(({ status, parts }) => [status, parts[0].text]), [["error", "A job ended"]]);
  });

  it("pair each tool call with its result, in both of DSH's spellings", () => {
    const newer = {
      type: "tool/result",
      data: { message: { role: "tool", toolCallId: "a", content: said("ok").data.content } },
    };
    const [{ parts }] = turnsOf(log(turn(1, [said("Go"), called("a"), called("b"), answered("b", "no", true), newer])));
    assert.deepEqual(parts.slice(1).map(({ result }) => result), [
      { callId: "a", text: "ok", isError: false },
      { callId: "b", text: "no", isError: true },
    ]);
  });

  it("take no notice of compaction's rewrite, or of a turn that was refused before its prompt", () => {
    const summary = { ...said("Summary"), surfaceOp: { op: "replace", start: 0, end: 2 } };
    const turns = turnsOf(log(turn(1, [said("First"), replied("One")]), turn(2, [summary], "error")));
    assert.deepEqual(brief(turns), [[1, "First", "One", "completed"]]);
  });

  it("are the same read after each event as read once, never change, and survive malformed events", async () => {
    const known = fc.constantFrom(...turn(2, [said("Q"), notice, replied("A"), called("a"), answered("a", "R")]));
    const malformed = fc.record({ type: known.map(({ type }) => type), data: fc.jsonValue({ maxDepth: 2 }) });
    await fc.assert(
      fc.property(fc.array(fc.oneof({ weight: 4, arbitrary: known }, malformed), { maxLength: 40 }), (drawn) => {
        const events = log(drawn);
        const folder = new TurnFolder();
        const seen = events.map((event) => (folder.push(event), [folder.turns, structuredClone(folder.turns)]));
        assert.deepEqual(folder.turns, turnsOf(events));
        for (const [turns, copy] of seen) assert.deepEqual(turns, copy);
        folder.turns.forEach(({ number }, index) => assert.ok(number > (folder.turns[index - 1]?.number ?? 0)));
      }),
      { seed: 1, numRuns: 150 },
    );
  });
});
