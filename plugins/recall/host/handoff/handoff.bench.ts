import { join } from "node:path";
import { median, peakMbOf, reportFigure, startDsh, timeOf } from "dsh-tenon/testing";
import { buildScenarios } from "../../domain/handoff/evaluation/scenarios.ts";
import { api, calls, handOver, SMALL_DSH } from "./handoff.fixture.ts";
import { Shelf } from "./shelf.ts";

const STEPS = 8;
const LEDGERS = 519;
const scenarios = buildScenarios(7);
const answers = scenarios.flatMap(({ chat }) => chat.filter(({ role }) => role === "assistant"));

await using dsh = await startDsh({ plugins: [...SMALL_DSH.plugins, new URL("fixtures/step-timer", import.meta.url)] });
const timer = (path: string) => dsh.api("step-timer")(path, { method: "POST" });
await timer("/start");

for (const length of [100, 1000]) {
  const chat = await dsh.storeSession(
    answers.slice(0, length).map(({ text }, n) => ({ question: `Step ${n}`, answer: text })),
  );
  const times = { on: [] as number[], off: [] as number[] };
  for (const state of ["on", "off", "on", "off", "on", "off"] as const) {
    await api(dsh, "PUT", "/handoff/settings", { enabled: state === "on", ledgerSeconds: 0 });
    await chat.turn(
      "Go on",
      ...Array.from({ length: STEPS }, (_, n) => calls("memory_expand", { id: `none${n}` })),
      "Done",
    );
    times[state].push(...await (await timer("/take")).json());
  }
  reportFigure({
    name: `Pre-step hooks with nothing to inject, ${length} turns`,
    value: median(times.on),
    unit: "ms",
    target: { atMost: 5 },
    baseline: { name: "with the watermark off", value: median(times.off) },
    method: "In a real DSH, the median time between two listeners that stand on either side of Recall's.",
    peakMb: peakMbOf(dsh.pid!),
  });
  reportFigure({
    name: `Hand-over of ${length} turns`,
    value: await timeOf(() => handOver(dsh, chat), { runs: 1, warmUps: 0 }),
    unit: "ms",
    method:
      "From the page's request to the end of the new chat's first turn, with a scripted model and no side request.",
    peakMb: peakMbOf(dsh.pid!),
  });
}

const shelf = new Shelf(join(dsh.folder, "ledgers"));
const written = scenarios.flatMap(({ ledger }) => ledger ?? []);
for (let n = 0; n < LEDGERS; n++) await shelf.addLedger(written[n % written.length], new Date(n * 1000));
reportFigure({
  name: `Expanding an unknown id among ${LEDGERS} ledgers`,
  value: await timeOf(() => shelf.expand("h_00000000"), { runs: 3 }),
  unit: "ms",
  method: "The worst case, in which every ledger is read and parsed; an id of a recent ledger is found at once.",
});
