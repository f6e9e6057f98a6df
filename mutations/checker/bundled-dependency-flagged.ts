import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A workspace range is an error even when the dependency is bundled, and a healthy package fails.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/rules/dependency-unresolvable.ts",
    find: "manifest.bundleDependencies ?? manifest.bundledDependencies",
    replace: "undefined",
  }],
  killedBy: { gate: "unit", check: "sdk/check/rules/package.test.ts > manifest rules" },
});
