import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: 'The sources under hooks are handed over unbound, and the view fails with "useChat is not a function".',
  origin: { kind: "incident", link: "https://github.com/nydsg/dsh-mindmap" },
  edits: [{ file: "sdk/client/source.ts", find: "] = hookOf(hooks, source);", replace: "] = source;" }],
  killedBy: { gate: "page", check: "sdk/client/client.page.test.ts > views" },
});
