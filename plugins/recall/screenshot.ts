/** Writes the READMEs' pictures: a search in DSH's settings, answered by the real model. */
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { eventually, startDsh } from "dsh-tenon/testing";
import { linkModel } from "./fixtures/model.ts";
import { PARAPHRASES } from "./fixtures/project-memory.ts";

const SHOTS = [
  { language: "en", theme: "light", section: "Memory", query: "why did payments hang, was it the connection pool?" },
  { language: "zh", theme: "dark", section: "记忆", query: "发票导出乱码" },
] as const;

const notes = PARAPHRASES.map(([entry], day) => `## 2026-08-${10 + day}\n${entry}`).join("\n\n");
await using dsh = await startDsh({
  plugins: [new URL(".", import.meta.url)],
  files: { "memory/workspaces/---srv-shop--/MEMORY.md": notes },
});
await linkModel(dsh.home);
await dsh.restart();
await eventually(async () => {
  const { memory } = await (await dsh.api("dsh-tenon-recall")("/status")).json();
  assert.equal(memory.embedded, PARAPHRASES.length);
}, { timeout: 300_000 });

for (const { language, theme, section, query } of SHOTS) {
  const page = await dsh.openPage({ language, theme, viewport: { width: 1100, height: 760 }, scale: 1.5 });
  const dialog = await page.openSettings(section);
  await dialog.getByRole("searchbox").fill(query);
  await dialog.locator(".rc-head:has(.rc-reasons)").first().click();
  await dialog.locator(".rc-text").waitFor();
  await page.mouse.move(0, 0);
  await dialog.screenshot({ path: fileURLToPath(new URL(`screenshots/recall.${language}.png`, import.meta.url)) });
  await page.close();
}
