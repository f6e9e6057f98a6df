import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "An alias in the patch holds itself, and whatever walks the config never ends.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/check/fixtures/notes/cordis.patch.yml", find: "limit: 20", replace: "limit: &loop [*loop]" }],
  killedBy: { gate: "rules", check: "package-unreadable" },
});
