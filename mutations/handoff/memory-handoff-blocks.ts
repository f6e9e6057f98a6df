import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A bad sidecar stopped the hand-over, and there was no new chat.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/recall/host/handoff/carry.ts",
    find: 'await faults.bear("sidecar", () => shelf.anchors(ledger))',
    replace: "await shelf.anchors(ledger)",
  }],
  killedBy: { gate: "host", check: "plugins/recall/host/handoff/faults.host.test.ts > a hand-over with a broken part" },
});
