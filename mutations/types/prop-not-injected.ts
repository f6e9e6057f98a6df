import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A view may take useChat, which the pinned DSH does not pass, and it crashes.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/contract/slots.ts",
    find: 'useChat: { ...opaque, since: "0.1.2-alpha.1",',
    replace: "useChat: { ...opaque,",
  }],
  killedBy: { gate: "type-cases", check: "prop-not-injected" },
});
