import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: 'Every reply of the model is read as "push", so it can make no sibling and no return.',
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/mindmap/domain/judge/parse.ts",
    find: "{ ok: true, operation, path }",
    replace: '{ ok: true, operation: "push", path }',
  }],
  killedBy: { gate: "unit", check: "plugins/mindmap/domain/judge/parse.test.ts > reading a fragment" },
});
