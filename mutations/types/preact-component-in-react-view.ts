import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A Preact component is added with ctx.reactView, and fails with a minified React error.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/client/view-types.ts", find: '? "Preact" : "React"', replace: '? never : "React"' }],
  killedBy: { gate: "type-cases", check: "preact-component-in-react-view" },
});
