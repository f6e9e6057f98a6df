import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The browser file is an ES module without the loader's wrapper, and the page stops at its failure screen.",
  origin: { kind: "incident", link: "https://github.com/HuanLinOTO/dsh-plugin-mineru/issues/1" },
  edits: [{
    file: "sdk/check/fixtures/notes/lib/client.js",
    find: "globalThis.__ModuleLoader__.load({",
    replace: "export default ({",
  }],
  killedBy: { gate: "rules", check: "client-not-wrapped" },
});
