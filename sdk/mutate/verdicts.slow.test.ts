import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { describe, it } from "node:test";
import { findNode } from "../testing/toolchain/node.ts";
import { caseOf, contentsOf, useProjects } from "./project.fixture.ts";
import { runGates } from "./run.ts";
import { bodyOfSum, slowSuite, SUM, sumProject } from "./sum.fixture.ts";
import { testGates } from "./test-gates.ts";

const expected = [
  ["killed", bodyOfSum("a - b"), SUM],
  ["killed", bodyOfSum("a - b"), "sum.test.ts > property"],
  ["survived", bodyOfSum("b + a"), SUM],
  ["survived", bodyOfSum("a - b"), "sum.test.ts > sum"],
  ["stale", { file: "sum.ts", find: "a * b", replace: "0" }, SUM],
  ["stale", { file: "sum.ts", find: "number", replace: "any" }, SUM],
  ["stale", bodyOfSum("0"), "sum.test.ts > renamed"],
  ["stale", bodyOfSum("0"), "moved.test.ts > sum"],
  ["crashed", bodyOfSum("a +"), SUM],
  ["crashed", bodyOfSum("a + b; throw new Error('on load')"), SUM],
  ["crashed", bodyOfSum("process.kill(process.pid, 'SIGKILL')"), SUM],
  ["red for another reason", bodyOfSum("a.b.c"), SUM],
  ["red for another reason", bodyOfSum("{ throw new Error('It printed:\\nAssertionError') }"), SUM],
  ["timed out", bodyOfSum("new Promise((done) => setTimeout(done, 1000))"), "sum.test.ts > patience"],
  ["baseline red", bodyOfSum("0"), "sum.test.ts > leans on the first"],
  ["invalid", bodyOfSum("0"), SUM, "no such gate"],
];

describe("verdicts", () => {
  const project = useProjects();
  const runtimes = { deno: () => process.execPath, node: findNode };

  for (const [name, find] of Object.entries(runtimes)) {
    it(`tell every ending of a real test run on ${name}, and leave the project as it was`, async () => {
      const root = project(sumProject);
      const cases = expected.map(([, ...rest], index) => caseOf(String(index), ...rest));
      const gates = testGates({ name, executable: await find() });
      const run = await runGates({ root, gates, run: ["unit"], cases });
      assert.deepEqual(
        run.gates.flatMap(({ outcomes }) => outcomes.map(({ status }) => status)),
        Array(5).fill("passed"),
      );
      for (const { id, verdict, reason } of run.cases) assert.equal(verdict, expected[id][0], `${id}: ${reason}`);
      assert.match(run.cases[0].reason, /nested > adds\nAssertionError[^]*\(sum\.test\.ts:\d+/);
      assert.deepEqual(contentsOf(root), sumProject);
    });
  }

  for (const [name, find] of Object.entries(runtimes)) {
    it(`come from the first failed assertion of a slow suite on ${name}, which still cleans up`, async () => {
      const log = join(project({}), "log");
      const root = project({ ...sumProject, "sum.slow.test.ts": slowSuite(log) });
      const cases = [caseOf("minus", bodyOfSum("a - b"), "sum.slow.test.ts > steps", "slow")];
      const run = await runGates({ root, gates: testGates({ name, executable: await find() }), cases });
      assert.equal(run.cases[0].verdict, "killed", run.cases[0].reason);
      assert.deepEqual(run.cases[0].outcomes[0].tests.map(({ status }) => status), ["threw", "failed"]);
      assert.equal(readFileSync(log, "utf8"), "last after after ");
    });
  }

  it("end a mutant that never returns", async () => {
    const cases = [caseOf("spins", bodyOfSum("{ for (;;); }"), SUM)];
    const run = await runGates({ root: project(sumProject), gates: testGates(), cases, timeoutMs: 500 });
    assert.equal(run.cases[0].verdict, "timed out");
  });

  it("count a test file that runs no test as a crash", async () => {
    const run = await runGates({ root: project({ "empty.test.ts": "" }), gates: testGates(), run: ["unit"] });
    assert.deepEqual(run.gates[0].outcomes.map(({ status }) => status), ["crashed"]);
  });
});
