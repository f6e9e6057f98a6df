import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Escape codes in a package's source reach the user's terminal through a code frame.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/check/report/lines.ts", find: "[^\\P{Cc}\\n]|", replace: "\\r|" }],
  killedBy: { gate: "unit", check: "sdk/check/report/report.test.ts > findings" },
});
