import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A call that failed on the host is sent again by the other route, and may run twice.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/client/channel.ts",
    find: "if (!/\\b40[45]\\b/.test(messageOf(error))) throw error;",
    replace: "",
  }],
  killedBy: { gate: "unit", check: "sdk/client/later-versions.test.ts > the page on later DSH versions" },
});
