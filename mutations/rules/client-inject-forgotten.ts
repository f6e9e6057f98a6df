import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The client reads ctx.slots without injecting it, and the page stops at its failure screen.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/fixtures/notes/lib/client.js",
    find: 'return { inject: ["slots"], apply };',
    replace: "return { apply };",
  }],
  killedBy: { gate: "rules", check: "service-not-injected" },
});
