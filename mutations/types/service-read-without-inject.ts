import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story:
    "A page half falls back to a plain read of an undeclared service; the read throws and the page stops at its failure screen.",
  origin: { kind: "incident", link: "https://github.com/flymysql/dsh-remote/issues/26" },
  edits: [{
    file: "sdk/client/define-client.ts",
    find: "Listed<ClientServices, Inject, Optional>",
    replace: 'Listed<ClientServices, Inject | "theme", Optional>',
  }],
  killedBy: { gate: "type-cases", check: "service-read-without-inject" },
});
