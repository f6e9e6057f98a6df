import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { eventually, useDsh } from "dsh-tenon/testing";
import { api, calls, handOver, NEARLY_FULL, SMALL_DSH, WINDOW, writesLedger } from "./handoff.fixture.ts";

describe("a chat that cannot be handed over yet", () => {
  const models = ["deepseek-v4-flash", "deepseek-v4-pro"].map((id) => ({ id, contextWindow: WINDOW }));
  const dsh = useDsh({ ...SMALL_DSH, settings: { "llm-deepseek": { models } } });
  const standing = async ({ id }) => await (await api(dsh, "GET", `/handoff/standing?chat=${id}`)).json();
  /** The answer once DSH has stopped counting the chat's own turn as running. */
  const answerFor = ({ id }) =>
    eventually(async () => {
      const text = await (await api(dsh, "POST", "/handoff/continue", { chat: id })).text();
      assert.doesNotMatch(text, /This chat is still working/);
      return text;
    });

  it("waits for a subagent that works in the background", async () => {
    const old = await dsh.createSession();
    const released = Promise.withResolvers();
    dsh.model.respond(({ kind, prompt }) =>
      kind === "turn" && prompt.startsWith("Count the rows") ? { text: "Nine", hang: released.promise } : undefined
    );
    const delegates = calls("subagent", { description: "Count", prompt: "Count the rows" });
    await old.turn("Speed up checkout", delegates, writesLedger(), "Waiting");
    const answer = await answerFor(old);
    released.resolve();
    assert.match(answer, /subagent of this chat is still working/);
    await handOver(dsh, old);
  });

  it("is not continued unattended until its background command has ended", async () => {
    await api(dsh, "PUT", "/handoff/settings", { unattendedMode: true });
    const [busy, free] = [await dsh.createSession(), await dsh.createSession()];
    const command = "until [ -e done ]; do sleep 0.1; done";
    const full = { text: "Paused", usage: NEARLY_FULL };
    const starts = calls("bash", { command, description: "Wait", run_in_background: true });
    await busy.turn("Build it", starts, writesLedger(), full);
    await free.turn("Build it", writesLedger(), full);
    await eventually(async () => assert.ok((await standing(free)).successor));
    assert.deepEqual(await standing(busy), { percent: 76, isMoving: false });
    dsh.model.respond(({ kind, sessionId }) => kind === "turn" && sessionId === busy.id ? full : undefined);
    writeFileSync(join(dsh.workspace, "done"), "");
    await eventually(async () => assert.ok((await standing(busy)).successor));
  });

  it("is refused when no preset gives its permissions any more, and a second try takes its choices of then", async () => {
    const old = await dsh.createSession();
    const permit = (preset) =>
      dsh.call("commands/execute", { args: { agentId: old.id, line: `/permission ${preset}`, images: [] } });
    const select = ({ id }, model) =>
      dsh.call("session.selectModel", { sessionId: id, provider: "deepseek-official", model });
    await permit("read-only");
    await select(old, "deepseek-v4-pro");
    await select(await dsh.createSession(), "deepseek-v4-flash");
    await old.turn("Look round", writesLedger(), "Saved");
    await dsh.shutDown();
    const presets = { "workspace-write": { sandbox: "workspace-write", approval: "ask" } };
    writeFileSync(join(dsh.home, "cordis.patch.yml"), JSON.stringify([{ id: "permission", config: { presets } }]));
    await dsh.boot();
    dsh.model.reset();
    assert.match(await answerFor(old), /permissions cannot be given/);
    assert.deepEqual(dsh.model.requestsOf("turn"), []);
    await permit("workspace-write");
    await select(old, "deepseek-v4-flash");
    assert.equal((await handOver(dsh, old)).request.body.model, "deepseek-v4-flash");
  });
});
