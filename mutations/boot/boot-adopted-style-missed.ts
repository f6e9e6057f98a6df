import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A stray style that DSH had already credited to another plugin looked owned, so the boot check passed it.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/boot/steps/page.ts", find: "await watchStyles(page);", replace: "" }],
  killedBy: { gate: "page", check: "sdk/boot/styles.page.test.ts > booting a plugin whose style DSH gave to another" },
});
