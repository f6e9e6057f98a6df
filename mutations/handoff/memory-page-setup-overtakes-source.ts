import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Typing a mirror and pressing Set up at once began the download from the old source.",
  origin: { kind: "guard" },
  edits: [{ file: "plugins/recall/client/index-status.tsx", find: "    await saving.current;\n", replace: "" }],
  killedBy: { gate: "page", check: "plugins/recall/client/page.page.test.ts > the settings of the memory page" },
});
