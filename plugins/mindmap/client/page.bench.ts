import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildPlugin } from "dsh-tenon/build";
import { type DshPage, peakMbOf, type PrivateDsh, reportFigure, startDsh } from "dsh-tenon/testing";
import { longChat } from "../domain/threading/fixtures/long-chat.ts";

const CARD = ".tm [role=treeitem]";

/** From the click on the tab to the frame after the first card, in ms. */
function timeFirstCards(page: DshPage): Promise<number> {
  return page.getByRole("tab", { name: /^(Map|导图)$/ }).evaluate(async (tab: HTMLElement, card) => {
    const start = performance.now();
    tab.click();
    while (!document.querySelector(card)) await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return performance.now() - start;
  }, CARD);
}

/** The longest that the host took over a trivial request while the work ran, in ms. */
async function longestStall(dsh: PrivateDsh, work: Promise<unknown>): Promise<number> {
  let isDone = false;
  let longest = 0;
  const done = work.finally(() => isDone = true);
  while (!isDone) {
    const start = performance.now();
    await dsh.api("dsh-tenon-mindmap")("/judge/info");
    longest = Math.max(longest, performance.now() - start);
    await sleep(5);
  }
  await done;
  return longest;
}

/** The longest task on the page's main thread while the work ran, in ms. */
async function longestTask(page: DshPage, work: () => Promise<unknown>): Promise<number> {
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await work();
  const events: { name: string; tid: number; dur?: number; tdur?: number; args: { name?: string } }[] =
    JSON.parse(`${await browser.stopTracing()}`).traceEvents;
  const threads = events.filter(({ args }) => args?.name === "CrRendererMain").map(({ tid }) => tid);
  const tasks = events.filter(({ name, tid }) => name === "RunTask" && threads.includes(tid));
  if (!tasks.length) throw new Error("Cannot time the page's tasks: Chromium's trace holds none");
  const longest = (clock: "dur" | "tdur") => tasks.reduce((most, task) => Math.max(most, task[clock] ?? 0), 0) / 1000;
  console.error(`  longest task in processor time: ${longest("tdur")} ms`);
  return longest("dur");
}

/** Pans up the map at each zoom from full size to the whole, and gives the most cards that the document held. */
async function roam(page: DshPage): Promise<number> {
  let most = 0;
  await page.mouse.move(700, 300);
  for (let zoom = 0; zoom < 12; zoom++) {
    for (let step = 0; step < 5; step++) await page.mouse.wheel(0, -150);
    most = Math.max(most, await page.locator(CARD).count());
    await page.keyboard.down("Control");
    await page.mouse.wheel(0, 100);
    await page.mouse.wheel(0, 100);
    await page.keyboard.up("Control");
  }
  return most;
}

const outDir = await mkdtemp(join(tmpdir(), "mindmap-bench-"));
await buildPlugin({ folder: fileURLToPath(new URL("..", import.meta.url)), outDir });
reportFigure({
  name: "Mind map: the page's script",
  value: gzipSync(await readFile(join(outDir, "client.js"))).length / 1000,
  unit: "kB",
  method: "The built client.js, gzipped; the SDK, Preact, the Markdown lexer and the styles included.",
  target: { atMost: 70 },
});

const dsh = await startDsh({ plugins: [outDir] });
try {
  for (const [language, turns] of [["zh", 1000], ["en", 1000], ["en", 10_000]] as const) {
    const isUsual = turns === 1000;
    const chat = longChat(language, turns + 1);
    const next = chat.pop()!;
    const session = await dsh.storeSession(chat, { deltaLength: isUsual ? 4 : 1500 });
    const page = await dsh.openPage({ session, language });
    await page.locator("[data-chat-anchor-key]").first().waitFor({ timeout: 60_000 });
    const report = (what: string, value: number, unit: string, atMost: number, method: string, peakMb?: number) =>
      reportFigure({
        name: `Mind map page, ${turns.toLocaleString("en")} ${
          language === "zh" ? "Chinese" : "English"
        } turns: ${what}`,
        value,
        unit,
        method: `${method} Real DSH and Chromium; 1,500-character answers, stored ${
          isUsual ? "as 375 deltas each" : "whole"
        }.`,
        target: isUsual ? { atMost } : undefined,
        peakMb,
      });

    // DSH itself blocks for half a second as it opens a long session, just after the chat has appeared.
    await longestStall(dsh, sleep(1000));
    const opening = timeFirstCards(page);
    const stall = await longestStall(dsh, opening);
    report(
      "first cards",
      await opening,
      "ms",
      1000,
      "From the click on the tab; memory is all of DSH's.",
      await peakMbOf(dsh.pid!),
    );
    report(
      "longest stall of the host",
      stall,
      "ms",
      100,
      "The slowest of trivial requests sent while the tab opens, once DSH has finished opening the session.",
    );

    const streaming = await longestTask(page, async () => {
      dsh.model.reply({ text: next.answer.match(/[^]{1,4}/g)!, delay: 4 });
      await session.send(next.question);
      await page.locator(`${CARD}[data-turn="${turns + 1}"]:not(:has([data-status=running]))`).waitFor({
        timeout: 60_000,
      });
    });
    report(
      "longest task while an answer streams",
      streaming,
      "ms",
      50,
      "From Chromium's trace; DSH's own tasks count too.",
    );

    let cards = 0;
    const panning = await longestTask(page, async () => cards = await roam(page));
    report("longest task while panning", panning, "ms", 50, "From Chromium's trace, panning at 12 zooms.");
    report("most cards in the document", cards, "cards", 300, "At 12 zooms, in a window of 1280 by 800.");
    await page.close();
  }
} finally {
  await dsh.stop();
  await rm(outDir, { recursive: true });
}
