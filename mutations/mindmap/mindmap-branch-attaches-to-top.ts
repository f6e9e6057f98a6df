import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A return along a path of three labels attaches to the first, not to the node that the model meant.",
  origin: { kind: "open fault" },
  edits: [{
    file: "plugins/mindmap/domain/judge/place.ts",
    find: "path.slice(-PATH_LIMIT - 1, -1)",
    replace: "path.slice(0, 1)",
  }],
  killedBy: { gate: "unit", check: "plugins/mindmap/domain/judge/judge.test.ts > placing a fragment" },
});
