import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A plugin calls settings.register unchecked, which DSH 0.1.7 dropped, and does not activate.",
  origin: { kind: "incident", link: "https://github.com/cheshireez/dsh-skill-hub/issues/11" },
  edits: [{ file: "sdk/contract/host-shapes.ts", find: "register?(namespace", replace: "register(namespace" }],
  killedBy: { gate: "type-cases", check: "settings-register-removed" },
});
