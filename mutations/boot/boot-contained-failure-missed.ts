import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A Tenon plugin that failed to start passed the check, because the SDK had kept DSH alive.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/boot/steps/host.ts",
    find: "if (status) selfReporting.add(name);",
    replace: "",
  }],
  killedBy: { gate: "page", check: "sdk/boot/contained.page.test.ts > booting a plugin built with Tenon" },
});
