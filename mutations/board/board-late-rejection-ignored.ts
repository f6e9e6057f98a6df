import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A rejection that reaches the host after the next call leaves the proposal on the new board.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/board/domain/rounds/round.ts",
    find: "withoutRepeats(edited, () => {})",
    replace: "edited.proposals",
  }],
  killedBy: { gate: "unit", check: "plugins/board/domain/rounds/round.test.ts > offered proposals" },
});
