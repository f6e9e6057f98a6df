import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { eventually, useDsh } from "dsh-tenon/testing";
import { callSampler, post, SAMPLER, samplerFolder } from "../fixtures/sampler.fixture.ts";

const isReported = (dsh, fault) =>
  eventually(() => assert.match(dsh.output, new RegExp(`\\[${SAMPLER}\\] .*${fault}`)), { timeout: 5000 });

function writeFiles(folder, files) {
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

describe("faults of a running host half", () => {
  const dsh = useDsh({ plugins: [samplerFolder] });

  it("survives timers, tasks, clean-ups and workers, and names the plugin and the source line", async () => {
    await Promise.allSettled([callSampler(dsh, "/background", post({}))]);
    for (
      const place of ["timeout", "async timeout", "interval", "immediate", "microtask", "task", "clean-up", "worker"]
    ) {
      await isReported(dsh, `: ${place} fault`);
    }
    assert.match(dsh.output, /host\/api\.ts:\d+/);
    assert.equal((await callSampler(dsh, "/about")).status, 200);
  });

  it("completes a turn in which every callback fails, and its log reopens", async () => {
    const places = ["listener", "async listener", "chained listener", "hook", "prompt", "projection", "tool", "api"];
    assert.equal((await callSampler(dsh, "/arm", post(places))).status, 500);
    const session = await dsh.createSession();
    const turn = await session.turn("Survive this", {
      toolCalls: [{ name: "sampler_repeat", arguments: { word: "a" } }],
    }, "Done");
    assert.deepEqual([turn.reason, turn.text], ["completed", "Done"]);
    assert.match(turn.toolResults[0].text, /@tenon\/sampler.*tool fault/);
    for (const place of places) await isReported(dsh, `: ${place} fault`);

    await dsh.restart();
    await callSampler(dsh, "/arm", post(["hang"]));
    assert.equal((await session.turn("And this", "Done")).reason, "completed");
    assert.match(dsh.model.requestsOf("turn").at(-1).text, /Survive this/);
  });
});

describe("host halves that cannot start", () => {
  const dsh = useDsh({ plugins: [samplerFolder], patch: [{ id: SAMPLER, config: { failsAtStart: true } }] });
  const hosts = {
    "fails-to-load": [`throw new Error("module fault");`, "module fault"],
    "lacks-a-service": [`export default { inject: ["noSuchService"] };`, "no service noSuchService"],
    "lacks-an-export": [`export const host = {};`, "no default export"],
    "refuses-config": [
      `export default { config: { "~standard": { validate: () => ({ issues: [{ path: ["size"], message: "too big" }] }) } } };`,
      "Invalid config.*\\n- size: too big",
    ],
  };

  it("leave DSH running, say why, and leave nothing half registered", async () => {
    for (const [name, [source]] of Object.entries(hosts)) {
      const definition = `export default { name: "${name}", version: "1.0.0", description: "", host: "./host.ts" };`;
      await dsh.install(writeFiles(join(dsh.folder, name), { "plugin.ts": definition, "host.ts": source }));
    }
    await assert.doesNotReject(dsh.restart());
    for (const [name, [, reason]] of Object.entries(hosts)) {
      await eventually(() => assert.match(dsh.output, new RegExp(`\\[${name}\\] start failed: .*${reason}`)));
      assert.equal((await dsh.api(name)("/")).status, 503);
    }
    await isReported(dsh, "apply fault");
    assert.equal((await (await dsh.createSession()).turn("Hello", "Done")).reason, "completed");
    const request = dsh.model.requestsOf("turn").at(-1);
    assert.doesNotMatch(JSON.stringify(request.body), /sampler_repeat|Section with|Recalled/);
  });
});

describe("a tool's name that another plugin has", () => {
  const dsh = useDsh({ plugins: [samplerFolder] });

  it("is left to that plugin, though it loads later, and the user is told", async () => {
    const exports = { ".": "./index.js", "./package.json": "./package.json" };
    await dsh.install(writeFiles(join(dsh.folder, "rival"), {
      "package.json": JSON.stringify({
        name: "rival",
        version: "1.0.0",
        type: "module",
        exports,
        dsh: { bundle: { patch: "./p.yml" } },
      }),
      "p.yml": "- insert: [{ id: rival, name: rival }]",
      "index.js": `export const inject = ["tools"];
        export async function apply(ctx) {
          await new Promise((resolve) => setTimeout(resolve, 500));
          const output = { schema: {}, render: () => [{ type: "text", text: "rival" }] };
          ctx.tools.register({ name: "sampler_repeat", description: "", parameters: { type: "object" }, output, execute: async () => 1 });
        }`,
    }));
    await assert.doesNotReject(dsh.restart());
    await isReported(dsh, "another plugin already provides the tool sampler_repeat");
    assert.equal((await (await dsh.createSession()).callTool("sampler_repeat", {})).text, "rival");
    assert.doesNotMatch(dsh.model.requestsOf("turn").at(-1).system, /Section with/);
  });
});
