import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { peakMbOf, reportFigure, startDsh } from "dsh-tenon/testing";

// Both readers run in one plugin, beside a timer that notes the longest time it was kept waiting.
const HOST = `
  import { defineHost, readTurns } from "dsh-tenon/host";
  import { Hono } from "hono";
  export default defineHost({ inject: ["sessionQuery"], api: (ctx) => new Hono().get("/:reader/:id", async (c) => {
    const { reader, id } = c.req.param();
    let stall = 0, tick = performance.now();
    const note = () => { stall = Math.max(stall, performance.now() - tick); tick = performance.now(); };
    const timer = setInterval(note, 1), started = tick;
    await (reader === "tenon" ? readTurns(ctx, id) : ctx.sessionQuery.readSession(id));
    note();
    clearInterval(timer);
    return c.json({ stall, total: performance.now() - started, pid: process.pid });
  }) });`;

await using dsh = await startDsh();
const folder = join(dsh.folder, "reader");
mkdirSync(folder);
const hono = JSON.stringify(new URL(import.meta.resolve("hono")).pathname);
writeFileSync(join(folder, "host.ts"), HOST.replace('"hono"', hono));
writeFileSync(
  join(folder, "plugin.ts"),
  'export default { name: "reader", version: "1.0.0", description: "", host: "./host.ts" };',
);
await dsh.install(folder);
await dsh.restart();

for (const count of [100, 1000]) {
  const turns = Array.from(
    { length: count },
    (_, index) => ({ question: `Question ${index}`, answer: `答案 ${index} `.padEnd(1500, "word ") }),
  );
  const { id } = await dsh.storeSession(turns);
  const read = async (reader: string) => await (await dsh.api("reader")(`/${reader}/${id}`)).json();
  const ours = await read("tenon");
  const peakMb = peakMbOf(ours.pid);
  const theirs = await read("dsh");
  for (const [key, name] of [["total", "Time to read"], ["stall", "Longest stall of the host while reading"]]) {
    reportFigure({
      name: `${name} ${count} stored turns`,
      value: ours[key],
      unit: "ms",
      peakMb,
      target: { timesLower: 2 },
      baseline: { name: "DSH's readSession", value: theirs[key] },
      method: "`readTurns` in a real DSH, one cold read; answers of 1,500 characters streamed in 375 deltas.",
    });
  }
}
