import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A React component is added with ctx.view, and nothing is drawn and nothing said.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/client/view-types.ts", find: '? "Preact" : "React"', replace: '? "Preact" : never' }],
  killedBy: { gate: "type-cases", check: "react-component-in-preact-view" },
});
