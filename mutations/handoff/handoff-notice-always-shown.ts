import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Every chat offered a hand-over, saying that it was 0% full.",
  origin: { kind: "guard" },
  edits: [{ file: "plugins/recall/client/handoff/notice.tsx", find: "percent === undefined || ", replace: "" }],
  killedBy: { gate: "page", check: "plugins/recall/client/handoff/notice.page.test.ts > the hand-over in the page" },
});
