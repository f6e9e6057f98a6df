import { setTimeout as sleep } from "node:timers/promises";
import { reportFigure, setUpToolchain, timeOf } from "dsh-tenon/testing";
import { writeLargeMemory } from "../fixtures/large-memory.ts";
import { scanBaseline } from "../fixtures/measuring.ts";
import { CWD, Scratch } from "../fixtures/scratch.ts";

await using scratch = new Scratch();
const { memory, roots } = scratch;
const baseline = scanBaseline((await setUpToolchain()).node, roots, writeLargeMemory(roots, 10_000));
// Files that have only just been written are read again by each search.
await sleep(2000);
await memory.index("all");

let count = 0;
reportFigure({
  name: "recall: a write until it is found, 10,000 entries",
  value: await timeOf(async () => {
    const token = `TICKET_${++count}_X`;
    const { id } = await memory.write({ kind: "log", cwd: CWD }, `Closed ${token} after the rollback.`);
    if ((await memory.search({ query: token })).hits[0]?.id !== id) throw new Error("The write was not found");
  }, { runs: 31, warmUps: 5 }),
  unit: "ms",
  method:
    "Median of 31 durable writes to the daily log, each with the keyword search that finds it, as a library on Deno.",
  target: { atMost: 20 },
  baseline,
});
