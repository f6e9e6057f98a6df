import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A view enters a list slot without an id, and its registration throws.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/client/view-types.ts",
    find: 'Needs<"id", string, "A list slot needs an id">',
    replace: "{ id?: string }",
  }],
  killedBy: { gate: "type-cases", check: "list-slot-without-id" },
});
