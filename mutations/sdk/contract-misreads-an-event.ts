import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The table says that an event passes a session, where DSH passes an agent.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/contract/events.ts",
    find: '"agent/created": notice<[{ agent: Agent }]>',
    replace: '"agent/created": notice<[Session]>',
  }],
  killedBy: {
    gate: "conformance",
    check: "gates/conformance/declarations.conformance.test.ts > events as DSH declares them",
  },
});
