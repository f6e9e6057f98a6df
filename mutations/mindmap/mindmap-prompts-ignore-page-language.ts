import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "On an English page the prompts are Chinese, and so are the names that the model gives.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/mindmap/domain/judge/settings.ts",
    find: "? pageLanguage :",
    replace: '? "zh" :',
  }],
  killedBy: { gate: "unit", check: "plugins/mindmap/domain/settings.test.ts > settings" },
});
