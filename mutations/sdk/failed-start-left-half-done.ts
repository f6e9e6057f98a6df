import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A plugin whose apply threw keeps the tools and hooks that it had registered.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/host/activate.ts", find: "        await lifetime.end();\n", replace: "" }],
  killedBy: { gate: "host", check: "sdk/host/containment.host.test.ts > host halves that cannot start" },
});
