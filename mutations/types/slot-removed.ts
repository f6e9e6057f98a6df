import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A view waits for settings.plugin.item, which DSH 0.1.6 dropped: no settings card and no error.",
  origin: { kind: "incident", link: "https://github.com/shanliuling/dsh-image-gen/issues/48" },
  edits: [{
    file: "sdk/client/view-types.ts",
    find: "  & VersionConsent<Slots, Slot>",
    replace: "  & Partial<VersionConsent<Slots, Slot>>",
  }],
  killedBy: { gate: "type-cases", check: "slot-removed" },
});
