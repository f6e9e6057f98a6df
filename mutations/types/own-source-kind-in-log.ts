import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story:
    "An injected message gets a source kind of the plugin's own, and after DSH's upgrade the session does not open.",
  origin: { kind: "incident", link: "https://github.com/omdsh-dev/dsh-advisor/pull/82" },
  edits: [{ file: "sdk/contract/sealed.ts", find: "private readonly", replace: "readonly" }],
  killedBy: { gate: "type-cases", check: "own-source-kind-in-log" },
});
