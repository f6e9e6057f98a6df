import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A command named as it is typed, with its slash, compiled and then failed at boot.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/host/command.ts", find: 'command.name.replace(/^\\//, "")', replace: "command.name" }],
  killedBy: { gate: "unit", check: "sdk/host/command.test.ts > addCommand" },
});
