import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A source file that holds a closing script tag breaks out of the HTML report's data.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/mutate/html-report.ts", find: '.replaceAll("<", "\\\\u003c")', replace: "" }],
  killedBy: { gate: "unit", check: "sdk/mutate/reports.test.ts > reports" },
});
