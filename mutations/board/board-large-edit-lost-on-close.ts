import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A tab closes without asking on an edit too large for its last request, and the edit is lost.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/board/domain/rounds/replica.ts",
    find: "18_000",
    replace: "Infinity",
  }],
  killedBy: { gate: "unit", check: "plugins/board/domain/rounds/change.test.ts > saving" },
});
