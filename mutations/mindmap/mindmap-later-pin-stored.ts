import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The host stores a pin to a later turn, which cuts the turn loose.",
  origin: { kind: "guard" },
  edits: [{ file: "plugins/mindmap/host/change-routes.ts", find: "parent >= turn || ", replace: "" }],
  killedBy: { gate: "host", check: "plugins/mindmap/host/maps.host.test.ts > map host" },
});
