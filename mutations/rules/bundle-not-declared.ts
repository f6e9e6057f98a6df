import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The package declares no bundle, and DSH exits once it is listed as one.",
  origin: { kind: "incident", link: "https://github.com/csyangwen/dsh-memory-evolve/pull/14" },
  edits: [{
    file: "sdk/check/fixtures/notes/package.json",
    find: '"bundle": { "patch": "./cordis.patch.yml" },',
    replace: "",
  }],
  killedBy: { gate: "rules", check: "bundle-undeclared" },
});
