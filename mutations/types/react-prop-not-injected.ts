import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A view may take any prop, given or not.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/client/view-types.ts",
    find: "  Injected = Record<never, never>,",
    replace: "  Injected = Record<string, null>,",
  }],
  killedBy: { gate: "type-cases", check: "react-prop-not-injected" },
});
