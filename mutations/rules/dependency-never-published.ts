import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The plugin asks for ^0.0.1 of a DSH package that exists only as prereleases, and the install stops.",
  origin: { kind: "incident", link: "https://github.com/omdsh-dev/dsh-data-agent/issues/2" },
  edits: [{
    file: "sdk/check/fixtures/notes/package.json",
    find: '"dependencies": {},',
    replace: '"dependencies": { "@deepseek-ai/dsh-llm": "^0.0.1" },',
  }],
  killedBy: { gate: "rules", check: "dependency-unresolvable" },
});
