import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The list of files leaves out the patch, and DSH exits at boot although the author's checkout works.",
  origin: { kind: "incident", link: "https://github.com/xiaozhe7772222/dsh-opencode-zen/issues/5" },
  edits: [{
    file: "sdk/check/fixtures/notes/package.json",
    find: '"lib/client.js", "prompt.txt", "cordis.patch.yml"],',
    replace: '"lib/client.js", "prompt.txt"],',
  }],
  killedBy: { gate: "rules", check: "file-not-packed" },
});
