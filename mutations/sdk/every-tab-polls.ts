import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Each tab holds a request of its own, and with three tabs DSH's own calls hang.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/client/changes.ts", find: "locks.request(FEED, { signal }, lead)", replace: "lead()" }],
  killedBy: { gate: "page", check: "sdk/client/client.page.test.ts > changes in several tabs" },
});
