import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A source is returned outside hooks, so the view gets no hook and stays empty.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/fixtures/notes/lib/client.js",
    find: "inject: () => ({ hooks: { count } })",
    replace: "inject: () => ({ count })",
  }],
  killedBy: { gate: "rules", check: "hook-missing" },
});
