import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Restoring a forgotten entry brought back its text without its anchor, so its id was lost.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/recall/store/writer.ts",
    find: 'text: lines.slice(start, end).join("\\n")',
    replace: "text: entries[index].text",
  }],
  killedBy: { gate: "unit", check: "plugins/recall/store/writer.test.ts > correcting and forgetting" },
});
