import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "plugin.ts gives a config that the host half's schema refuses, and the plugin never starts.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/manifest/plugin.ts", find: "config?: WithJs<Config>", replace: "config?: unknown | Config" }],
  killedBy: { gate: "type-cases", check: "row-config-disagrees" },
});
