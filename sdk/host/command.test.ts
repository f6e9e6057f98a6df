import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { addCommand } from "./command.ts";

describe("addCommand", () => {
  it("takes a name with or without its slash", () => {
    const names = [];
    const ctx = { when: (_, start) => start({ register: ({ name }) => names.push(name) }) };
    for (const name of ["notes", "/notes"]) addCommand(ctx, { name, description: "Lists notes", run: () => "" });
    assert.deepEqual(names, ["notes", "notes"]);
  });
});
