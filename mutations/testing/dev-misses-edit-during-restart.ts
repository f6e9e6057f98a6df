import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "An edit of both halves restarts DSH, and the open page goes on with the old view.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/cli/dev-loop/page-helper.ts", find: " location.reload();", replace: " return;" }],
  killedBy: { gate: "page", check: "sdk/cli/dev-loop/dev.page.test.ts > tenon dev" },
});
