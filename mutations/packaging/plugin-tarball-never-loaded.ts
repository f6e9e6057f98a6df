import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A plugin's tarball lacked its manifest's mark of a bundle, so it installed and never loaded.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/manifest/package-json.ts",
    find: "bundle:",
    replace: "bundled:",
  }],
  killedBy: { gate: "host", check: "scripts/install.host.test.ts > installing the plugins' tarballs" },
});
