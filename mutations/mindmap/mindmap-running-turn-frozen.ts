import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: 'The latest turn is taken as finished, so its card says "Running" for ever.',
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/mindmap/domain/conversation.ts",
    find: "isLatest ? this.#threader.peek(text) : this.#threader.add(text)",
    replace: "this.#threader.add(text)",
  }],
  killedBy: { gate: "unit", check: "plugins/mindmap/domain/conversation.test.ts > conversation" },
});
