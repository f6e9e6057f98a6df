import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The model served only unprompted recall, and memory_recall ignored meaning.",
  origin: { kind: "incident", link: "https://github.com/Aik358/dsh-auto-memory" },
  edits: [{ file: "plugins/recall/host/read-tools.ts", find: "...args,", replace: '...args, arms: ["lexical"],' }],
  killedBy: { gate: "host", check: "plugins/recall/host/recall.host.test.ts > the memory tools in DSH" },
});
