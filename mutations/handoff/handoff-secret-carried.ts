import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A password in an old sidecar reached the new chat's prompt.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/recall/domain/handoff/carry.ts",
    find: "text: redact(anchor.text)",
    replace: "text: anchor.text",
  }],
  killedBy: { gate: "unit", check: "plugins/recall/domain/handoff/carry.test.ts > the anchor table" },
});
