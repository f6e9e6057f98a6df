import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A tab has no label, so nobody can see it.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/contract/slots.ts",
    find: '    scope: "session",\n    labelled: true,',
    replace: '    scope: "session",',
  }],
  killedBy: { gate: "type-cases", check: "tab-without-label" },
});
