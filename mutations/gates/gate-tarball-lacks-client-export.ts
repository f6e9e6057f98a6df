import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The build stops exporting the browser bundle, and DSH exits at boot for everyone who installs the tarball.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/manifest/package-json.ts", find: '...client && { "./client": "./client.js" }, ', replace: "" }],
  killedBy: { gate: "package", check: "plugins/board" },
});
