import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { caseOf, linesGate, useProjects } from "./project.fixture.ts";
import { tally } from "./results.ts";
import { runGates } from "./run.ts";

const files = { "a.txt": "one=ok\ntwo=ok", "b.txt": "three=ok", "c.txt": "four=ok" };
const spoil = (file, name, id = name) =>
  caseOf(id, { file, find: `${name}=ok`, replace: `${name}=bad` }, `${file} > ${name}`);
const cases = [spoil("a.txt", "one"), spoil("a.txt", "two"), spoil("b.txt", "three")];

describe("the converse", () => {
  const project = useProjects();

  it("fails for each check that no case turns red, and lists the tests never seen red", async () => {
    const survivor = caseOf("idle", { file: "c.txt", find: "ok", replace: "fine" }, "c.txt > four");
    const root = project(files);
    const run = await runGates({ root, gates: [linesGate()], run: ["unit"], cases: [...cases, survivor] });
    assert.deepEqual(run.proofs.map(({ cases }) => cases), [["one"], ["two"], ["three"], []]);
    assert.deepEqual(run.proofs[0].neverRed, ["one > lax"]);
    assert.deepEqual(tally(run), { passed: 4 + 3, failed: 2 });
  });

  it("asks one case of a gate that is proven as a whole", async () => {
    const options = { root: project(files), gates: [{ ...linesGate(), proof: "whole gate" }], run: ["unit"] };
    assert.equal(tally(await runGates({ ...options, cases: [cases[0]] })).failed, 0);
    assert.equal(tally(await runGates({ ...options, cases: [] })).failed, 1);
  });
});

describe("baselines", () => {
  const project = useProjects();

  it("come from the gate's own run, but for a check that did not run first", async () => {
    const runs = [];
    await runGates({ root: project(files), gates: [linesGate(runs)], run: ["unit"], cases });
    assert.deepEqual(runs.filter((name) => name.includes(">")).sort(), [
      "a.txt > one",
      "a.txt > two",
      "a.txt > two",
      "b.txt > three",
    ]);
  });

  it("list the checks that exist when a case names another", async () => {
    const misnamed = caseOf("x", { file: "a.txt", find: "one=ok", replace: "one=bad" }, "a.txt > uno");
    const run = await runGates({ root: project(files), gates: [linesGate()], cases: [misnamed] });
    assert.match(run.cases[0].reason, /"a\.txt > uno"[^]*\n +a\.txt > one\n +a\.txt > two$/);
  });

  it("run once for the named cases' checks, and for nothing else", async () => {
    const runs = [];
    const twins = [spoil("b.txt", "three", "x"), spoil("b.txt", "three", "y")];
    await runGates({ root: project(files), gates: [linesGate(runs)], cases: twins });
    assert.deepEqual(runs, Array(3).fill("b.txt > three"));
  });
});

describe("shards", () => {
  const project = useProjects();

  it("together find what one run finds, each thing once", async () => {
    const options = { root: project(files), gates: [linesGate()], run: ["unit"], cases };
    const findings = (run) => [
      ...run.gates.map(({ part }) => part),
      ...run.cases.map(({ id, verdict }) => `${id} ${verdict}`),
      ...run.proofs.map(({ check, cases }) => `${check} by ${cases}`),
    ];
    const whole = findings(await runGates(options)).sort();
    for (const count of [2, 5]) {
      const shares = [];
      for (let index = 1; index <= count; index++) {
        shares.push(findings(await runGates({ ...options, shard: { index, count } })));
      }
      assert.deepEqual(shares.flat().sort(), whole);
      assert.ok(shares.every((share) => share.length < whole.length));
    }
  });
});
