import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "/continue made the new chat, but left the user in the old one.",
  origin: { kind: "guard" },
  edits: [{ file: "plugins/recall/client/handoff/mod.tsx", find: "if (successor) open(successor);", replace: "" }],
  killedBy: { gate: "page", check: "plugins/recall/client/handoff/notice.page.test.ts > the hand-over in the page" },
});
