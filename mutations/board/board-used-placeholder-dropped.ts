import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A placeholder that regions use is replaced, so they turn grey and count as blank.",
  origin: { kind: "open fault" },
  edits: [{
    file: "plugins/board/domain/rounds/round.ts",
    find: "|| used.has(id)",
    replace: "",
  }],
  killedBy: { gate: "unit", check: "plugins/board/domain/rounds/round.test.ts > placeholders" },
});
