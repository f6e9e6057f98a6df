import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The entry points into a build folder that an install from git never makes, and DSH exits at boot.",
  origin: { kind: "incident", link: "https://github.com/Links2008/DeepSeek-Harness-Desktop/issues/5" },
  edits: [{
    file: "sdk/check/fixtures/notes/package.json",
    find: '".": "./lib/index.js"',
    replace: '".": "./build/index.js"',
  }],
  killedBy: { gate: "rules", check: "file-not-packed" },
});
