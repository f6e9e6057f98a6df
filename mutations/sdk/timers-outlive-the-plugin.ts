import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "An unloaded plugin's timers go on running in the page.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/runtime/lifetime.ts",
    find: "    for (const cancel of timers.values()) cancel();\n",
    replace: "",
  }],
  killedBy: { gate: "page", check: "sdk/client/client.page.test.ts > unloading a page half" },
});
