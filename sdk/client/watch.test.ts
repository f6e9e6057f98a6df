import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { beginLifetime } from "../runtime/lifetime.ts";
import { watch } from "./watch.ts";

describe("watch", () => {
  it("loads one at a time while it is read, and keeps the last value through a failure", async () => {
    const { scope } = beginLifetime({ name: "notes", version: "1.0.0" }, (_, error) => assert.fail(error));
    const loads = [];
    const listeners = new Set();
    const onChange = (_, listener) => (listeners.add(listener), () => listeners.delete(listener));
    const source = watch(
      scope,
      onChange,
      "topic",
      (previous) => loads[loads.push({ previous, ...Promise.withResolvers() }) - 1].promise,
    );
    assert.equal(loads.length, 0);

    const unsubscribe = source.subscribe(() => {});
    for (const _ of [1, 2, 3]) listeners.forEach((listener) => listener());
    assert.equal(loads.length, 1);
    loads[0].resolve("first");
    await settle();
    assert.deepEqual(loads.map(({ previous }) => previous), [undefined, "first"]);
    loads[1].reject(new Error("away"));
    await settle();
    assert.deepEqual(source.getSnapshot(), { value: "first", error: "away" });

    unsubscribe();
    assert.deepEqual([loads.length, listeners.size], [2, 0]);
  });
});
