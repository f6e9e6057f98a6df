import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A promise that nobody keeps is taken to be handled, and a fault that ends the host is only a warning.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/check/trace/node.ts", find: "diesOfRejections = true", replace: "diesOfRejections = false" }],
  killedBy: { gate: "unit", check: "sdk/check/trace/trace.test.ts > trace" },
});
