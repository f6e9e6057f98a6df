import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Two projects with one key shared their memory.",
  origin: { kind: "incident", link: "https://github.com/Aik358/dsh-auto-memory/issues/179" },
  edits: [{ file: "plugins/recall/store/workspaces.ts", find: 'relative(owner, cwd) === ""', replace: "true" }],
  killedBy: { gate: "unit", check: "plugins/recall/store/roots.test.ts > workspaces" },
});
