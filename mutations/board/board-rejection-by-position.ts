import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A rejection follows the positional id, and a different proposal vanishes unseen in a later round.",
  origin: { kind: "open fault" },
  edits: [{
    file: "plugins/board/domain/rounds/round.ts",
    find: "known.map(likeness)",
    replace: "known.map(({ id }) => id)",
  }, {
    file: "plugins/board/domain/rounds/round.ts",
    find: "shapes.has(likeness(region))",
    replace: "shapes.has(region.id)",
  }],
  killedBy: { gate: "unit", check: "plugins/board/domain/rounds/round.test.ts > offered proposals" },
});
