import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The package relies on a postinstall script, which pnpm skips or refuses.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/fixtures/notes/package.json",
    find: '"scripts": {},',
    replace: '"scripts": { "postinstall": "node setup.js" },',
  }],
  killedBy: { gate: "rules", check: "install-script" },
});
