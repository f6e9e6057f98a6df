import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Pins made in another realm fail a type test, and every manual link is dropped.",
  origin: { kind: "incident", link: "https://github.com/nydsg/dsh-mindmap" },
  edits: [{
    file: "plugins/mindmap/domain/tree.ts",
    find: "input.pins?.[card.turn]",
    replace: "input.pins instanceof Object ? input.pins[card.turn] : undefined",
  }],
  killedBy: { gate: "unit", check: "plugins/mindmap/domain/tree.test.ts > pins" },
});
