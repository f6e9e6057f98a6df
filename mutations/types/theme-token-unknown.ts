import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A view uses a token that DSH never defines, and loses its colour.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/client/styles.ts", find: "name: ThemeToken", replace: "name: ThemeToken | string" }],
  killedBy: { gate: "type-cases", check: "theme-token-unknown" },
});
