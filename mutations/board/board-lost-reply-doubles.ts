import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "After a lost reply the tab merges with its own write, and a moved region appears twice.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/board/domain/rounds/replica.ts",
    find: "this.#carried ??= this.ports.read()",
    replace: "this.#carried = this.ports.read()",
  }],
  killedBy: { gate: "unit", check: "plugins/board/domain/rounds/change.test.ts > saving" },
});
