import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A tool view's key is not the tool's name: the tool runs and no board opens.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/client/view-types.ts",
    find: 'Needs<"key", ToolName,',
    replace: 'Needs<"key", string | ToolName,',
  }],
  killedBy: { gate: "type-cases", check: "board-view-key-mismatch" },
});
