import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The client requires a module that DSH 0.1.2 drops, and the page stops at its failure screen there.",
  origin: { kind: "incident", link: "https://github.com/KelaoHu/dsh-lowtide/issues/4" },
  edits: [{
    file: "sdk/check/fixtures/notes/lib/client.js",
    find: "const count = {",
    replace: 'require("@deepseek-ai/dsh-client-runtime/client");\n    const count = {',
  }],
  killedBy: { gate: "rules", check: "client-require" },
});
