import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: '"Last week" began on today\'s weekday, and missed its Monday.',
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/recall/domain/periods.ts",
    find: '(unit === "week" ? (today.getDay() + 6) % 7 : 0)',
    replace: "0",
  }],
  killedBy: { gate: "unit", check: "plugins/recall/domain/periods.test.ts > dates in a query" },
});
