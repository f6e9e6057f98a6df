import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A conversation stored for a workspace with a space or Chinese in its path lay where DSH refuses to read it.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/testing/dsh/stored-log.ts",
    find: ".replace(/[^\\w.-]/g, hex)",
    replace: "",
  }],
  killedBy: { gate: "host", check: "sdk/testing/kit.host.test.ts > a private DSH" },
});
