import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The plugin relies on connection.rpc.handle, which throws from DSH 0.1.5, and that DSH exits at boot.",
  origin: { kind: "incident", link: "https://github.com/shaobeichen/dsh-pocket/pull/108" },
  edits: [{
    file: "sdk/check/fixtures/notes/lib/index.js",
    find: '"settings"];',
    replace: '"settings", "connection"];',
  }, {
    file: "sdk/check/fixtures/notes/lib/index.js",
    find: 'ctx.provide("notes", store);',
    replace: 'ctx.connection.rpc.handle("/notes", () => ({ ok: true }), { authority: "loopback" });',
  }],
  killedBy: { gate: "rules", check: "member-missing" },
});
