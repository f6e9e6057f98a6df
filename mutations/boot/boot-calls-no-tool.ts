import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The boot check called no tool unless one was named, so a plugin that broke every tool call passed.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/boot/steps/conversation.ts", find: "name === HARMLESS_TOOL", replace: 'name === ""' }],
  killedBy: { gate: "host", check: "sdk/boot/fatal.host.test.ts > booting a plugin that breaks other tools" },
});
