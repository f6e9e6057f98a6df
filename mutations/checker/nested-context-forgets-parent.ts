import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A nested inject does not see its parent's services, and healthy code gets a finding.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/trace/cordis.ts",
    find: "new Context(this.#offer, injected, this)",
    replace: "new Context(this.#offer, injected)",
  }],
  killedBy: { gate: "unit", check: "sdk/check/rules/host-half.test.ts > host plugin rules" },
});
