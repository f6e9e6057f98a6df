import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The writer trims each !!js expression, and a patch no longer reads back as it was written.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/manifest/schema.ts",
    find: "(data as JsExpression).__jsExpr",
    replace: '(data as JsExpression).__jsExpr.replace("?", "")',
  }],
  killedBy: { gate: "unit", check: "sdk/manifest/patch.test.ts > writePatch" },
});
