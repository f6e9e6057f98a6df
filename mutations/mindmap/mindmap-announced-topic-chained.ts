import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: 'A question that opens with "Separately," or 换个话题 still hangs under the previous turn.',
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/mindmap/domain/threading/decide.ts",
    find: 'option > 0 || announces !== "new-topic"',
    replace: 'option === 0 || announces !== "new-topic"',
  }],
  killedBy: { gate: "unit", check: "plugins/mindmap/domain/threading/threader.test.ts > new branches" },
});
