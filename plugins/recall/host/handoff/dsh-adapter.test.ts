import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { agentOf, assertIdle, openLike } from "./dsh-adapter.ts";

// Stand-ins for what the pinned DSH cannot show: a later version, and the instant between two rounds of a goal.
describe("the hand-over's adapter", () => {
  const agent = { id: "a", status: "idle", session: { header: {} } };
  const hostWith = (services) => ({ get: (name) => services[name] });

  it("refuses a chat whose goal will start another round, and no other", () => {
    const check = (phase, activation) => () =>
      assertIdle(hostWith({ goals: { get: () => ({ phase, activation }) } }), agent);
    assert.throws(check("active", "armed"), /active goal/);
    assert.doesNotThrow(check("active", "disarmed"));
    assert.doesNotThrow(check("paused", "armed"));
  });

  it("says that a DSH without apiProxy cannot open a chat", async () => {
    const refusal = { name: "Refusal", isLasting: true, message: /no known way to open a chat/ };
    await assert.rejects(openLike(hostWith({}), agent, "b"), refusal);
    await assert.rejects(agentOf(hostWith({}), "a"), refusal);
  });
});
