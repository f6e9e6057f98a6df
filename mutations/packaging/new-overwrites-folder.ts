import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "tenon new wrote into a folder that held files, and replaced the author's README.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/cli/scaffold/mod.ts",
    find: "if (found && (",
    replace: "if (!found && found && (",
  }],
  killedBy: { gate: "unit", check: "sdk/cli/scaffold/scaffold.test.ts > tenon new" },
});
