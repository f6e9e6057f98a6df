import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "An unquoted ternary parses as a mapping, and the plugin gets an object for a number.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/fixtures/notes/cordis.patch.yml",
    find: "limit: 20",
    replace: "limit: !!js process.env.CI ? 5 : 20",
  }],
  killedBy: { gate: "rules", check: "patch-expression" },
});
