import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "An unattended run was given an order at the watermark, which derailed its job.",
  origin: { kind: "incident", link: "https://github.com/Aik358/dsh-auto-memory/issues/10" },
  edits: [{ file: "plugins/recall/domain/handoff/prompts.ts", find: "if (unattended) return facts;", replace: "" }],
  killedBy: { gate: "unit", check: "plugins/recall/domain/handoff/policy.test.ts > unattended mode" },
});
