import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A rejection waits for the save delay, and the proposal is back in the next round.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/board/domain/rounds/replica.ts",
    find: "return this.#schedule(0);",
    replace: "return this.#schedule(QUIET_MS);",
  }],
  killedBy: { gate: "unit", check: "plugins/board/domain/rounds/change.test.ts > saving" },
});
