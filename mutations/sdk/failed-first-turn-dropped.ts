import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A continued chat whose first request failed had no turn, so continuing it again carried nothing.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/session/turns.ts",
    find: "this.#drafts.length === 0 && this.#early.length > 0",
    replace: "false",
  }],
  killedBy: { gate: "unit", check: "sdk/session/turns.test.ts > turns" },
});
