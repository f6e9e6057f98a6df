import assert from "node:assert/strict";
import { eventually, reportFigure, timeOf } from "../../testing/mod.ts";
import { RunningDev } from "./running.fixture.ts";

const dev = new RunningDev();

/** The median time from saving an edit of `file` until `see` finds the new word. */
function timeEdits(file: string, see: (word: string) => Promise<unknown>): Promise<number> {
  let word = "first";
  return timeOf(async () => {
    dev.edit(file, word, word += "!");
    await see(word);
  }, { runs: 7, warmUps: 1 });
}

try {
  await dev.start();
  reportFigure({
    name: "tenon dev: a client edit",
    value: await timeEdits("client.tsx", (word) => dev.page.getByText(word, { exact: true }).waitFor()),
    unit: "ms",
    method: "From saving the file until the open page shows the new text; median of 7",
    target: { atMost: 1000 },
  });
  reportFigure({
    name: "tenon dev: a host edit",
    value: await timeEdits(
      "word.ts",
      (word) => eventually(async () => assert.equal(await dev.hostWord(), word), { timeout: 60_000 }),
    ),
    unit: "ms",
    method: "From saving the file until the plugin's API gives the new answer; median of 7",
    target: { atMost: 5000 },
  });
} finally {
  await dev.stop();
}
