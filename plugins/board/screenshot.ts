/** Writes the READMEs' pictures: a board in its second round, drawn with the real mouse in a real DSH. */
import { fileURLToPath } from "node:url";
import { startDsh } from "dsh-tenon/testing";
import { boardOn, drag, PLUGIN, press } from "./client/page.fixture.ts";
import demo from "./demo.ts";

const SHOTS = [
  {
    language: "en",
    theme: "light",
    plan: /^Let the AI plan/,
    feather: "Feather",
    label: ["Label", "Loaf, fading out"],
  },
  { language: "zh", theme: "dark", plan: /^让 AI 规划/, feather: "羽化", label: ["标签", "面包特写"] },
] as const;

const loaf = Array.from({ length: 40 }, (_, i) => {
  const angle = (i * Math.PI) / 20;
  return [0.76 + 0.15 * Math.cos(angle), 0.345 + Math.sin(angle) * (0.14 + 0.02 * Math.cos(3 * angle))];
});

await using dsh = await startDsh({ plugins: [PLUGIN] });
dsh.model.respond(demo.respond!);

for (const { language, theme, plan, feather, label } of SHOTS) {
  const session = await demo.setUp(dsh, language) as { id: string };
  const page = await dsh.openPage({ session, language, theme, viewport: { width: 1280, height: 860 }, scale: 2 });
  const board = await boardOn(page);
  await drag(board, [0.003, 0.003], [0.997, 0.111]);
  await page.keyboard.press("2");
  await drag(board, [0.003, 0.111], [0.997, 0.556]);
  await page.keyboard.press("l");
  await page.keyboard.press("3");
  await board.getByLabel(feather).fill("0.6");
  await drag(board, ...loaf);
  await page.keyboard.press("Shift+N");
  await board.getByLabel(label[0], { exact: true }).fill(label[1]);
  await board.getByRole("application").press("r");
  await board.getByLabel(feather).fill("0.15");
  await press(board, plan);
  const review = await boardOn(page, 2);
  await page.mouse.move(0, 0);
  await review.screenshot({ path: fileURLToPath(new URL(`screenshots/board.${language}.png`, import.meta.url)) });
  await page.close();
}
