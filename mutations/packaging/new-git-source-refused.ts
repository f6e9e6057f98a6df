import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story:
    "A plugin made from the git URL could not be installed with npm 12, which refuses git dependencies by default.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/cli/scaffold/project.ts",
    find: '...GIT_SOURCE.test(sdk.source) && { ".npmrc": NPMRC },',
    replace: "",
  }],
  killedBy: { gate: "unit", check: "sdk/cli/scaffold/scaffold.test.ts > tenon new" },
});
