import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { guardListener } from "./cordis.ts";
import { beginLifetime, messageOf } from "./lifetime.ts";

function begin() {
  const shown = [];
  return { shown, ...beginLifetime({ name: "notes", version: "1.0.0" }, (_, error) => shown.push(messageOf(error))) };
}

const thrower = (message) => () => {
  throw new Error(message);
};

describe("a lifetime", () => {
  it("undoes each effect once, last first, past one that fails", async () => {
    const { scope, end, shown } = begin();
    const undone = [];
    scope.effect(() => () => undone.push("first"));
    scope.effect(() => () => undone.push("early"))();
    scope.effect(() => thrower("stuck"));
    scope.effect(() => () => settle().then(() => undone.push("last")));
    await end();
    await end();
    scope.effect(() => () => undone.push("late"));
    assert.deepEqual([undone, shown], [["early", "last", "first", "late"], ["stuck"]]);
  });

  it("shows a repeated failure once, anything thrown, and no abort of its own", async () => {
    const { scope, end, shown } = begin();
    for (const _ of [1, 2, 3]) scope.task(thrower("again"));
    scope.task(() => Promise.reject(Object.create(null)));
    scope.task((signal) => settle().then(() => signal.throwIfAborted()));
    await end();
    await settle();
    await settle();
    assert.deepEqual(shown, ["again", "a value that cannot be printed"]);
  });
});

describe("a listener in a chain", () => {
  it("that fails, before or after next, runs the rest of the chain exactly once", async () => {
    for (const listener of [thrower("mine"), (_, next) => next().then(thrower("mine"))]) {
      const { scope, shown } = begin();
      let runs = 0;
      assert.equal(await guardListener(scope, "event", listener)({}, () => Promise.resolve(++runs)), 1);
      await settle();
      assert.deepEqual([runs, shown], [1, ["mine"]]);
    }
  });

  it("passes on another's failure, and takes no blame for it", async () => {
    const { scope, shown } = begin();
    const next = () => Promise.reject(new Error("theirs"));
    await assert.rejects(guardListener(scope, "event", (_, next) => next())({}, next), /theirs/);
    await settle();
    assert.deepEqual(shown, []);
  });
});
