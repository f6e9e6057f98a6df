import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { toFinding } from "./report.ts";

describe("a boot finding", () => {
  const messageOf = (...lines) =>
    toFinding({ id: "start", title: "booting", fix: "" }, { message: lines.join("\n") }, [], "/scratch").message;

  it("says a wrapped error once, and keeps a cause that adds something", () => {
    const message = messageOf(
      "Error: dsh: plugin tree failed to load: failed to import notes: No package 'ink'",
      "Error [ERR_MODULE_NOT_FOUND]: No package 'ink'",
      "    [cause]: Error: failed to import notes: No package 'ink'",
      "      [cause]: TypeError: The disk is full",
    );
    assert.equal(message.match(/No package 'ink'/g).length, 1);
    assert.match(message, /failed to import notes[^]*The disk is full/);
  });
});
