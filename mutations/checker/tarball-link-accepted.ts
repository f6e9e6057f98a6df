import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A link in a tarball passes, and the package goes on to be installed.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/package/tarball.ts",
    find: "if (fault) throw",
    replace: 'if (fault && fault !== "is a link") throw',
  }],
  killedBy: { gate: "unit", check: "sdk/check/package/open.test.ts > tarballs" },
});
