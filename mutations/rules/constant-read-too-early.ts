import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A constant is read before its declaration in apply, and DSH exits at boot.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/fixtures/notes/lib/index.js",
    find: "const store = createStore(config.limit);",
    replace: "const store = createStore(config.limit);\n  const limit = size, size = 3;",
  }],
  killedBy: { gate: "rules", check: "load-throws" },
});
