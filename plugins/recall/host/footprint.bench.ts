// What the plugin adds to DSH's memory at 100,000 entries. Reads Linux's /proc.
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { type PrivateDsh, reportFigure, startDsh, timeOf } from "dsh-tenon/testing";
import { fillVectors, writeLargeMemory } from "../fixtures/large-memory.ts";
import { call, fusedSearch, PLUGIN, statusOf } from "../fixtures/measuring.ts";
import { linkModel } from "../fixtures/model.ts";
import { findRoots } from "../store/roots.ts";

const IDLE_SECONDS = 5;

/** Resident MB of a process and all below it. */
function residentMb(pid: number): number {
  const read = (file: string) => readFileSync(`/proc/${pid}/${file}`, "utf8");
  const children = readdirSync(`/proc/${pid}/task`).flatMap((thread) =>
    read(`task/${thread}/children`).match(/\d+/g) ?? []
  );
  return children.reduce(
    (sum, child) => sum + residentMb(Number(child)),
    Number(/VmRSS:\s*(\d+)/.exec(read("status"))?.[1] ?? 0) / 1024,
  );
}

await using bare = await startDsh();
await using dsh = await startDsh({
  plugins: [PLUGIN],
  patch: [{ id: "dsh-tenon-recall", config: { idleSeconds: IDLE_SECONDS } }],
});
const roots = findRoots(dsh.home, dsh.userHome);
const queries = writeLargeMemory(roots, 100_000);
while ((await statusOf(dsh)).memory.entries < 100_000) await sleep(1000);
fillVectors(roots);
await linkModel(dsh.home);

const added = (to: PrivateDsh) => residentMb(to.pid!) - residentMb(bare.pid!);
const method =
  "Resident memory of DSH and its child processes, less that of a DSH without the plugin, after a first index and 25 fused searches on WASM.";
await call(dsh, "/search", { query: queries[0] });
reportFigure({
  name: "recall: fused search in DSH, 100,000 entries",
  value: await timeOf(() => fusedSearch(dsh, queries.pop()!), { runs: 21, warmUps: 3 }),
  unit: "ms",
  method:
    "Median of 21 five-word queries through the page's API, embedded by the real model on WASM; the stored vectors are made up.",
});
reportFigure({
  name: "recall: memory added to DSH, model loaded, 100,000 entries",
  value: added(dsh),
  unit: "MB",
  method,
  target: { atMost: 1000 },
});
// The process holds on to the ended worker's pages for about ten seconds more.
await sleep((IDLE_SECONDS + 20) * 1000);
reportFigure({
  name: "recall: memory added to DSH, idle, 100,000 entries",
  value: added(dsh),
  unit: "MB",
  method: `${method} Read 20 s after the worker and the model have ended.`,
  target: { atMost: 150 },
});
