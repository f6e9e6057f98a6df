import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The config has any key, so a misspelt one reads undefined.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/host/context.ts",
    find: "{ readonly config: Config }",
    replace: "{ readonly config: Config & Record<string, unknown> }",
  }],
  killedBy: { gate: "type-cases", check: "config-read-disagrees" },
});
