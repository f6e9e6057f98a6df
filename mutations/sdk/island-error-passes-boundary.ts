import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "An error on a later render of a Preact view leaves a blank space, with no card and no retry.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/client/island.ts", find: "    this.props.fail(error);\n", replace: "" }],
  killedBy: { gate: "page", check: "sdk/client/client.page.test.ts > faults of a page half" },
});
