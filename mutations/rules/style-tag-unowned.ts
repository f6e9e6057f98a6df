import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A style tag has no data-plugin, so DSH removes it with another plugin and the view loses its styles.",
  origin: { kind: "incident", link: "https://github.com/MeteorNOX/DeepSeek-Balance-Whale-Widget/pull/114" },
  edits: [{
    file: "sdk/check/fixtures/notes/lib/client.js",
    find: 'style.dataset.plugin = "@acme/notes";',
    replace: 'style.id = "notes";',
  }],
  killedBy: { gate: "rules", check: "style-unowned" },
});
