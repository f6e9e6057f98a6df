import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The exports leave out package.json, and the client half is dropped without a word.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/fixtures/notes/package.json",
    find: '"./client": "./lib/client.js",\n    "./package.json": "./package.json"',
    replace: '"./client": "./lib/client.js"',
  }],
  killedBy: { gate: "rules", check: "client-declaration" },
});
