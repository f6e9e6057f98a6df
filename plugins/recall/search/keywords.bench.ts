import { reportFigure, timeOf } from "dsh-tenon/testing";
import { scanFiles, writeLargeMemory } from "../fixtures/large-memory.ts";
import { CWD, Scratch } from "../fixtures/scratch.ts";

for (const [entries, atMost] of [[10_000, 5], [100_000, 30]]) {
  await using scratch = new Scratch();
  const { memory, roots } = scratch;
  const size = `${entries.toLocaleString("en")} entries`;
  const queries = writeLargeMemory(roots, entries);
  const next = () => queries.pop()!;

  reportFigure({
    name: `recall: first keyword index, ${size}`,
    value: await timeOf(() => memory.index("all"), { runs: 1, warmUps: 0 }) / 1000,
    unit: "s",
    method: "Reading, redacting and indexing daily logs of 25 entries of about 600 bytes, a quarter of them Chinese.",
  });
  const scan = { name: "scan of the files", value: await timeOf(() => scanFiles(roots, next()), { runs: 3 }) };
  reportFigure({
    name: `recall: keyword search, ${size}`,
    value: await timeOf(() => memory.search({ query: next() }), { runs: 101, warmUps: 30 }),
    unit: "ms",
    method: "Median of 101 different five-word queries for 8 hits, each after a check that no file has changed.",
    target: { atMost },
    baseline: scan,
  });
  let count = 0;
  reportFigure({
    name: `recall: a write until it is found, ${size}`,
    value: await timeOf(async () => {
      const token = `TICKET_${++count}_X`;
      const { id } = await memory.write({ kind: "log", cwd: CWD }, `Closed ${token} after the rollback.`);
      if ((await memory.search({ query: token })).hits[0]?.id !== id) throw new Error("The write was not found");
    }, { runs: 21 }),
    unit: "ms",
    method: "Median of 21 durable writes to the daily log, each followed by the keyword search that finds it.",
    target: entries === 10_000 ? { atMost: 20 } : undefined,
    baseline: scan,
  });
}
