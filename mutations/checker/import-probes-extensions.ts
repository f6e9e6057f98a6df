import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "An import is resolved as a require would be, and a missing extension goes unseen.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/package/resolver.ts",
    find: 'path), how === "require");\n    }',
    replace: "path), true);\n    }",
  }],
  killedBy: { gate: "unit", check: "sdk/check/rules/host-half.test.ts > host module rules" },
});
