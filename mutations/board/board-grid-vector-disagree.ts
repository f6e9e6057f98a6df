import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The grid comes from the full geometry and the vectors from the simplified one, so a plan contradicts itself.",
  origin: { kind: "open fault" },
  edits: [{
    file: "plugins/board/domain/protocol/message.ts",
    find: "rasterise(regions, legend, ratio)",
    replace:
      "rasterise(\n[...proposed, ...own].map(({ shape, colorId }) => ({ ...shape, colorId, points: shape.points ?? shape.rings?.[0] })), legend, ratio)",
  }],
  killedBy: { gate: "unit", check: "plugins/board/domain/protocol/message.test.ts > grid and vectors" },
});
