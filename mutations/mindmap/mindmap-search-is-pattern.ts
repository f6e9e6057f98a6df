import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: 'A query is read as a pattern, so "a.c" finds "abc" and "c++" fails.',
  origin: { kind: "guard" },
  edits: [{ file: "plugins/mindmap/domain/search.ts", find: '"\\\\$&"', replace: '"$&"' }],
  killedBy: { gate: "unit", check: "plugins/mindmap/domain/search.test.ts > search" },
});
