import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The layers were pasted whole, so every continued chat began with thousands of tokens to read.",
  origin: { kind: "incident", link: "https://github.com/Aik358/dsh-auto-memory" },
  edits: [{
    file: "plugins/recall/domain/handoff/carry.ts",
    find: "return render(material, guide, anchors, true);",
    replace: "return render(material, guide, anchors, true) + material.written?.markdown;",
  }],
  killedBy: { gate: "unit", check: "plugins/recall/domain/handoff/carry.test.ts > the anchor table" },
});
