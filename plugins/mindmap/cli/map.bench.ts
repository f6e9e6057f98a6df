import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { reportFigure, timeProcess } from "dsh-tenon/testing";
import { longChat } from "../domain/threading/fixtures/long-chat.ts";
import { batchesOf, compressed, storeLog } from "./fixtures/logs.ts";

const main = fileURLToPath(new URL("main.ts", import.meta.url));
const home = mkdtempSync(join(tmpdir(), "mindmap-bench-"));
const env = { ...process.env, DSH_HOME: home };
const mindmap = (...args: string[]) => timeProcess(process.execPath, ["run", "-A", main, ...args], { env, runs: 3 });

try {
  const baseline = { name: "`mindmap --help`", value: (await mindmap("--help")).value };
  for (const length of [100, 1000, 10_000]) {
    const questions = longChat("en", length, 10).map(({ question }) => question);
    const log = storeLog(home, `chat-${length}`, compressed(batchesOf(`chat-${length}`, questions)));
    for (const format of ["markdown", "html"]) {
      reportFigure({
        name: `\`mindmap map --format ${format}\`, ${length.toLocaleString("en")} turns`,
        ...await mindmap("map", log, "--format", format),
        baseline,
        method: "Median of 3 whole processes, from source, on a compressed log with one-word answers.",
      });
    }
  }
} finally {
  rmSync(home, { recursive: true });
}
