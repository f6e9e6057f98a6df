import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { text } from "node:stream/consumers";
import { describe, it } from "node:test";
import { contentsOf, mutation, useProjects, write } from "../mutate/project.fixture.ts";
import { bodyOfSum, SUM, sumProject } from "../mutate/sum.fixture.ts";
import { eventually } from "../testing/eventually.ts";

const caseFile = (...args) => `export default ${JSON.stringify(mutation(...args))};`;

function mutate(cwd, args, env = {}) {
  const main = join(import.meta.dirname, "main.ts");
  const child = spawn(process.execPath, ["run", "-A", main, "mutate", ...args], {
    cwd,
    env: { ...process.env, ...env },
  });
  const ended = Promise.all([once(child, "exit"), text(child.stdout), text(child.stderr)])
    .then(([[code], stdout, stderr]) => ({ code, stdout, stderr }));
  return Object.assign(ended, { child });
}

describe("tenon mutate", () => {
  const project = useProjects();
  const files = { ...sumProject, ".gitignore": "dist", "mutations/sum/minus.ts": caseFile(bodyOfSum("a - b"), SUM) };

  it("passes a named case and writes both reports, but fails a whole run with unproven suites", async () => {
    const root = project(files);
    const named = await mutate(root, ["minus"]);
    assert.deepEqual([named.code, named.stdout], [0, "1 passed, 0 failed\n"], named.stderr);
    assert.deepEqual(readdirSync(join(root, "dist/reports")).sort(), ["mutations.html", "mutations.json"]);
    const whole = await mutate(root, []);
    assert.equal(whole.code, 1);
    assert.match(whole.stdout, /no case turns red\n +unit: sum\.test\.ts > sum\n[^]*\n6 passed, 4 failed\n$/);
  });

  it("with --changed runs the cases whose files differ", async () => {
    const root = project(files);
    const git = (...args) => execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@t", ...args], { cwd: root });
    git("init", "-q");
    git("add", ".");
    git("commit", "-qm", "First");
    assert.equal((await mutate(root, ["--changed"])).stdout, "0 passed, 0 failed\n");
    write(root, { "sum.ts": `${files["sum.ts"]}// More\n` });
    assert.equal((await mutate(root, ["--changed"])).stdout, "1 passed, 0 failed\n");
  });

  it("exits 2 on wrong usage", async () => {
    for (const args of [["--shard", "3/2"], ["no-such-case"]]) {
      assert.equal((await mutate(project(files), args)).code, 2);
    }
  });
});

describe("an interrupted tenon mutate", () => {
  const project = useProjects();

  it("leaves the project unchanged, no copy and no process", async () => {
    const temp = project({});
    const pidFile = join(project({}), "pid");
    const hang = `{ Deno.writeTextFileSync(${JSON.stringify(pidFile)}, String(Deno.pid)); for (;;); }`;
    const files = { ...sumProject, "mutations/hang.ts": caseFile(bodyOfSum(hang), SUM) };
    const root = project(files);
    const running = mutate(root, ["hang"], { TMPDIR: temp });
    await eventually(() => assert.ok(existsSync(pidFile) && readFileSync(pidFile, "utf8")), { timeout: 90_000 });
    process.kill(running.child.pid, "SIGINT");
    const { code, stderr } = await running;
    assert.equal(code, 2, stderr);
    assert.throws(() => process.kill(Number(readFileSync(pidFile, "utf8")), "SIGKILL"), { code: "ESRCH" });
    assert.deepEqual(contentsOf(root), files);
    assert.deepEqual(readdirSync(temp), []);
  });
});
