import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Every edit of a view restarted DSH, which cut off the running turn.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/cli/dev-loop/reloader.ts",
    find: "/^client\\.js$|",
    replace: "/",
  }],
  killedBy: { gate: "page", check: "sdk/cli/dev-loop/dev.page.test.ts > tenon dev" },
});
