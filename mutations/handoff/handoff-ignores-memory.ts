import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The hand-over never asked the search engine, so notes on the task stayed behind.",
  origin: { kind: "incident", link: "https://github.com/Aik358/dsh-auto-memory" },
  edits: [{
    file: "plugins/recall/host/handoff/carry.ts",
    find: "{ written, skeleton }, memories)",
    replace: "{ written, skeleton }, [])",
  }],
  killedBy: { gate: "host", check: "plugins/recall/host/handoff/hand-over.host.test.ts > what a new chat is handed" },
});
