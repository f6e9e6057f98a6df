import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A card is painted white, and its text vanishes in dark mode.",
  origin: { kind: "guard" },
  edits: [{ file: "plugins/mindmap/client/slip.css", create: ".slip {\n  background: #fff;\n}\n" }],
  killedBy: { gate: "theme", check: "no-fixed-colours" },
});
