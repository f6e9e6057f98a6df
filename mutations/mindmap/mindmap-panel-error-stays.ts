import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A turn that failed to load is never asked for again, so the panel shows the error after DSH is back.",
  origin: { kind: "guard" },
  edits: [{ file: "plugins/mindmap/client/tab-context.ts", find: "[...changes, retries]", replace: "changes" }],
  killedBy: { gate: "page", check: "plugins/mindmap/client/panel/panel.page.test.ts > map panel" },
});
