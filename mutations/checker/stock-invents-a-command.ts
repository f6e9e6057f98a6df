import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The survey of DSH lists a command that DSH does not have, and a healthy plugin that registers it fails.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/contract/stock/stock.json", find: '"export",', replace: '"export", "note",' }],
  killedBy: { gate: "page", check: "sdk/contract/stock/stock.page.test.ts > stock profile" },
});
