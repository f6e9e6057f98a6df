import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The table calls a keyed slot a list, so its views are registered without a key.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/contract/slots.ts",
    find: '"conversation.chat.commandview": { kind: "keyed"',
    replace: '"conversation.chat.commandview": { kind: "list"',
  }],
  killedBy: {
    gate: "conformance",
    check: "gates/conformance/declarations.conformance.test.ts > slots as DSH declares them",
  },
});
