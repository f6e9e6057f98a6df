import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "tenon inspect listed only the page's root slot, not those declared inside it.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/boot/inspect.ts",
    find: "[slot, ...flatten(slot.children)]",
    replace: "[slot]",
  }],
  killedBy: { gate: "page", check: "sdk/boot/inspect.page.test.ts > inspecting a running DSH" },
});
