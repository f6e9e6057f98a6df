import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, machine, tmpdir, totalmem, type } from "node:os";
import { join, resolve } from "node:path";
import process from "node:process";
import { Command } from "commander";
import { runCommand } from "dsh-tenon/command";
import { listTree } from "../sdk/mutate/tree.ts";
import { type Figure, meetsTarget } from "../sdk/testing/benchmark.ts";
import { figuresPage, sectionOf } from "./bench/figures-page.ts";

const root = resolve(import.meta.dirname!, "..");
const page = join(root, "docs/figures.md");
const hardware =
  `${cpus()[0].model.trim()}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GB, ` +
  `${type()} ${machine()}, Deno ${process.versions.deno}`;

/** Runs one script alone. A script that fails gives no figures, so that none of a broken run reaches the page. */
function figuresOf(script: string): Figure[] {
  const folder = mkdtempSync(join(tmpdir(), "tenon-bench-"));
  const report = join(folder, "figures.jsonl");
  try {
    const { status } = spawnSync(process.execPath, ["run", "--allow-all", script], {
      cwd: root,
      env: { ...process.env, TENON_BENCH_REPORT: report },
      stdio: ["ignore", 2, 2],
    });
    if (status !== 0 || !existsSync(report)) return [];
    return readFileSync(report, "utf8").trim().split("\n").map((line) => JSON.parse(line));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function bench(filter: string, { write }: { write?: true }): void {
  const scripts = listTree(root).files.filter((file) => /\.bench\.tsx?$/.test(file));
  const chosen = scripts.filter((script) => script.includes(filter));
  if (chosen.length === 0) throw new Error(`Cannot find a *.bench.ts whose path holds "${filter}"`);

  const sections = new Map<string, string>();
  const failures: string[] = [];
  let passed = 0;
  for (const [index, script] of chosen.entries()) {
    console.error(`[${index + 1}/${chosen.length}] ${script}`);
    const figures = figuresOf(script);
    if (figures.length === 0) {
      failures.push(`${script} failed, or reported no figure`);
      continue;
    }
    failures.push(...figures.filter((figure) => !meetsTarget(figure)).map(({ name }) => `${script} missed: ${name}`));
    passed += figures.filter(meetsTarget).length;
    sections.set(script, sectionOf(script, figures, hardware));
    console.log(sections.get(script));
  }
  if (write) {
    writeFileSync(page, figuresPage(existsSync(page) ? readFileSync(page, "utf8") : "", scripts, sections));
    spawnSync(process.execPath, ["fmt", "--quiet", page], { cwd: root, stdio: "inherit" });
  }
  console.log([...failures, `${passed} passed, ${failures.length} failed`].join("\n"));
  if (failures.length > 0) process.exitCode = 1;
}

await runCommand(
  new Command("bench")
    .description("Run the benchmarks one at a time, each figure beside its target and its baseline")
    .argument("[filter]", "only the scripts whose path holds this text", "")
    .option("--write", "put their figures into docs/figures.md")
    .action(bench),
);
