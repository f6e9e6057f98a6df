import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Braces in a tool's description fail every turn under the code preset.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/host/tool.ts", find: "withoutTemplates(tool.description)", replace: "tool.description" }],
  killedBy: { gate: "host", check: "sdk/host/host.host.test.ts > what the model gets" },
});
