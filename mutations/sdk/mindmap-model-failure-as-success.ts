import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: 'A failed model call returns empty text, and the user sees "Done" with no result.',
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/host/model.ts",
    find: 'throw new ModelError("failed", chunk.reason.failure.message);',
    replace: 'return { text: "", isCut: false, provider, model };',
  }],
  killedBy: { gate: "host", check: "sdk/host/host.host.test.ts > model calls" },
});
