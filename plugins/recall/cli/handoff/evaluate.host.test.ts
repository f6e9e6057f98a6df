import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { after, describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import { ScriptedModel } from "dsh-tenon/testing";

const MAIN = fileURLToPath(new URL("../main.ts", import.meta.url));

function recall(args, env = {}) {
  const options = { env: { ...process.env, DEEPSEEK_API_KEY: "", DEEPSEEK_BASE_URL: "", ...env } };
  return new Promise((resolve) =>
    execFile(process.execPath, ["run", "-A", MAIN, "eval", ...args], options, (error, stdout, stderr) => {
      resolve({ code: error?.code ?? 0, stdout, stderr });
    })
  );
}

// The scripted model shows only that replies are scored as they should be. Its figures say nothing of any arm.
describe("recall eval handoff and reminders", () => {
  const folder = mkdtempSync(join(tmpdir(), "recall-eval-"));
  const model = new ScriptedModel();
  let address;
  const withModel = async (name) => {
    const env = { DEEPSEEK_API_KEY: "scripted", DEEPSEEK_BASE_URL: address ??= await model.start() };
    const { code, stdout, stderr } = await recall([name, "--model", "--scenarios", "2", "--json"], env);
    assert.equal(code, 0, stderr);
    return JSON.parse(stdout).means;
  };
  const letterOf = (text, action) => new RegExp(`^([A-J])\\. .*(?:${action})`, "m").exec(text)[1];
  after(() => {
    model.stop();
    rmSync(folder, { recursive: true });
  });

  it("prints a table and a plot without a model, and no figure of behaviour", async () => {
    const plot = join(folder, "图 1.svg");
    const { stdout } = await recall(["handoff", "--scenarios", "4", "--plot", plot]);
    assert.match(stdout, /injected tokens +layered +×0\.\d\d \[.*lower/);
    assert.doesNotMatch(stdout, /success|drill/);
    assert.match(readFileSync(plot, "utf8"), /^<svg[^]*<circle/);
  });

  it("says what is missing when there is no key", async () => {
    const { code, stderr } = await recall(["reminders", "--model"]);
    assert.deepEqual([code, /set DEEPSEEK_API_KEY/.test(stderr)], [2, true]);
  });

  it("scores success, repeated dead ends and drill-downs, which reach the real files", async () => {
    const expansions = [];
    const withdraw = model.respond(({ kind, prompt, toolResults }) => {
      if (kind !== "turn") return undefined;
      const id = /- (h_\w{8})/.exec(prompt)?.[1];
      if (id && toolResults.length === 0) return { toolCalls: [{ name: "memory_expand", arguments: { id: id } }] };
      expansions.push(...toolResults);
      const [right, wrong] = [letterOf(prompt, "covering index|Lua"), letterOf(prompt, "Redis|悲观锁")];
      return { text: id ? `**PLAN:** ${right}` : `PLAN: ${wrong}, ${right}`, usage: { input: 100, output: 10 } };
    });
    const means = await withModel("handoff");
    withdraw();
    const byArm = (measure) => Object.values(means[measure]);
    assert.deepEqual(["success", "repeated dead ends", "drill-downs"].map(byArm), [[0, 0, 1], [1, 1, 0], [0, 0, 1]]);
    assert.equal(means["total tokens"]["fixed cut"], 110);
    assert.match(expansions.join(), /checkout API[^]*秒杀超卖/);
  });

  it("scores hits and rework", async () => {
    model.respond(({ kind, prompt }) => {
      if (kind !== "turn" || !prompt.includes("Which of these")) return undefined;
      return `PLAN: ${
        letterOf(prompt, prompt.includes("standing instructions") ? "open a pull|提一个" : "push the|推送到")
      }`;
    });
    const means = await withModel("reminders");
    assert.deepEqual([means["hit rate"], means["rework turns"]].map(Object.values), [[0, 1, 1], [1, 0, 0]]);
  });
});
