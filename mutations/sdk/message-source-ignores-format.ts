import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The newer source kind is written into an old log, which DSH's migration then refuses.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/host/message.ts", find: "PREFIXED_SOURCES_FROM = 4", replace: "PREFIXED_SOURCES_FROM = 0" }],
  killedBy: { gate: "unit", check: "sdk/host/later-versions.test.ts > the host on later DSH versions" },
});
