import { fileURLToPath } from "node:url";
import { startDsh } from "dsh-tenon/testing";
import { EXAMPLE } from "./demo.ts";

await using dsh = await startDsh({ plugins: [new URL(".", import.meta.url)] });
for (const [language, tab, theme] of [["en", "Map", "light"], ["zh", "导图", "dark"]] as const) {
  const { title, turns } = EXAMPLE[language];
  const session = await dsh.storeSession(turns, { title });
  await dsh.fileSessions();
  const page = await dsh.openPage({ session, language, theme, viewport: { width: 1920, height: 900 } });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.openTab(tab);
  await page.locator(".tm [data-turn='6']").click();
  await page.locator(".tm-markdown").waitFor();
  await page.keyboard.press("0");
  await page.locator(".tm [data-turn='6']").blur();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: fileURLToPath(new URL(`screenshots/map.${language}.png`, import.meta.url)) });
  await page.close();
}
