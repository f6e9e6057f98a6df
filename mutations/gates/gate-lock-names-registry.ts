import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A lock file records its author's private registry, so nobody else can install.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/command/deno.lock",
    create: '{ "npm": { "a@1.0.0": { "tarball": "https://registry.example/a.tgz" } } }\n',
  }],
  killedBy: { gate: "hygiene", check: "registry-hosts" },
});
