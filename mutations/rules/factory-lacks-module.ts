import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The factory assigns to a module that it never declared, and the page stops at its failure screen.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/fixtures/notes/lib/client.js",
    find: 'return { inject: ["slots"], apply };',
    replace: 'module.exports = { inject: ["slots"], apply };',
  }],
  killedBy: { gate: "rules", check: "name-undefined" },
});
