import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The check took a running DSH for a working plugin, and passed one whose nested part had thrown in silence.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/boot/tree.ts",
    find: "state === FAILED",
    replace: "state < 0",
  }],
  killedBy: { gate: "page", check: "sdk/boot/quiet.page.test.ts > booting a plugin whose faults are quiet or late" },
});
