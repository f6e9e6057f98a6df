import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A view enters a keyed slot without a key; the registration throws and the page stops at its failure screen.",
  origin: { kind: "incident", link: "https://github.com/HsiangNianian/dsh-auto-continue/issues/5" },
  edits: [{
    file: "sdk/client/view-types.ts",
    find: 'Needs<"key", string, "A keyed slot needs a key">',
    replace: "unknown",
  }],
  killedBy: { gate: "type-cases", check: "keyed-slot-without-key" },
});
