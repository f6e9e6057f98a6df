import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A written fragment lacks its operation, so the copy decides nothing.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/mindmap/domain/judge/fragment.ts",
    find: "MARKERS[language][operation], ",
    replace: "",
  }],
  killedBy: { gate: "unit", check: "plugins/mindmap/domain/judge/parse.test.ts > writing a fragment" },
});
