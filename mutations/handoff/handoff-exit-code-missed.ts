import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "DSH does not mark a failed command as an error, so the skeleton listed none.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/recall/domain/handoff/chat.ts",
    find: "isError || SHELL_FAILURE.test(text.slice(-80))",
    replace: "isError",
  }],
  killedBy: { gate: "unit", check: "plugins/recall/domain/handoff/skeleton.test.ts > the skeleton ledger" },
});
