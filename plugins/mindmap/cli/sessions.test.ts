import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { batchesOf, compressed, storeLog, useFolder } from "./fixtures/logs.ts";
import { openSession } from "./sessions.ts";

describe("a session's log file", () => {
  const home = useFolder();
  const questions = ["How do I install the plugin?", "go on", "继续"];
  const batches = batchesOf("one", questions);
  const questionsIn = (bytes, name) =>
    openSession(storeLog(home, "one", bytes, { name }))
      .then(({ conversation }) => conversation.cards.map(({ question }) => question), ({ message }) => message);

  it("gives every turn, from many frames or from plain lines however saved", async () => {
    assert.deepEqual(await questionsIn(compressed(batches)), questions);
    assert.deepEqual(await questionsIn(`\ufeff${batches.join("\n").replaceAll("\n", "\r\n")}`, "a.jsonl"), questions);
  });

  it("gives the turns before a torn tail", async (test) => {
    const warned = test.mock.method(console, "error", () => {});
    assert.deepEqual(await questionsIn(compressed(batches).subarray(0, -9)), questions.slice(0, 2));
    assert.match(warned.mock.calls[0].arguments[0], /half a record/);
  });

  it("counts no notice of the host as a question", async () => {
    assert.deepEqual(await questionsIn(compressed(batchesOf("one", ["Hello", null, "go on"]))), ["Hello", "go on"]);
    assert.match(String(await questionsIn(compressed(batchesOf("one", [null])))), /no question from a person/);
  });
});
