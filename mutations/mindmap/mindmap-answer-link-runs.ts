import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A javascript: link in an answer stays a link, and runs when clicked.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/mindmap/domain/markdown.ts",
    find: "if (!SAFE_LINK.test(token.href)) return children;",
    replace: "",
  }],
  killedBy: { gate: "unit", check: "plugins/mindmap/domain/markdown.test.ts > answer Markdown" },
});
