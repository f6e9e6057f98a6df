import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Past chats were searched by keyword only, and a paraphrase missed them.",
  origin: { kind: "incident", link: "https://github.com/Aik358/dsh-auto-memory" },
  edits: [{
    file: "plugins/recall/memory.ts",
    find: 'arms.includes("semantic") &&',
    replace: 'corpus === this.#files && arms.includes("semantic") &&',
  }],
  killedBy: { gate: "host", check: "plugins/recall/host/recall.host.test.ts > the memory tools in DSH" },
});
