import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story:
    "A service from ctx.get is taken to be in doubt in the page, and every fault after the usual guard is only a warning.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/check/offer.ts", find: 'ready: half === "client"', replace: "ready: false" }],
  killedBy: { gate: "unit", check: "sdk/check/rules/client-half.test.ts > client rules" },
});
