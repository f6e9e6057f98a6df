import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Every start added the example chats again, until they buried the visitor's own.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/testing/showcase.ts",
    find: "if (existsSync(mark)) continue;",
    replace: "",
  }],
  killedBy: { gate: "host", check: "scripts/start.host.test.ts > deno task start" },
});
