import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A type annotation is left in a published file, and DSH exits at boot.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/fixtures/notes/lib/store.js",
    find: "export function createStore(limit) {",
    replace: "export function createStore(limit: number) {",
  }],
  killedBy: { gate: "rules", check: "module-unloadable" },
});
