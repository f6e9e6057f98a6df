// Against stand-ins of the shapes that DSH's later source documents. None of this has run on a real later DSH.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { eventsOf, injectorOf } from "../session/mod.ts";
import { serveChannel } from "./channel.ts";
import { addProjection, contextMessage } from "./mod.ts";

describe("the host on later DSH versions", () => {
  it("serves a channel by a route where there are routes, in DSH's envelope", async () => {
    const routes = [];
    const connection = {
      rpc: { handle: () => assert.fail("throws from 0.1.5") },
      fetch: { register: (route) => routes.push(route) },
    };
    serveChannel(connection, "tenon.notes", (payload) => Promise.resolve(payload.n + 1));
    const [{ fetch, ...route }] = routes;
    assert.deepEqual(route, { path: "/api/tenon.notes/call", methods: ["POST"], requestBody: "buffered" });
    const body = JSON.stringify({ type: "client-request", rpcId: "7", payload: { n: 1 } });
    const answer = await fetch(new Request("http://dsh/", { method: "POST", body }));
    assert.deepEqual(await answer.json(), { type: "server-response", rpcId: "7", result: { ok: true, value: 2 } });
  });

  it("gives an injected message the source that its session's format takes", () => {
    const messages = [0, 3, 4].map((version) =>
      contextMessage({ name: "notes" }, { header: { version } }, "cut \ud83d")
    );
    const old = { kind: "plugin", plugin: "notes" };
    assert.deepEqual(messages.map(({ source }) => source), [old, old, { kind: "plugin:notes" }]);
    assert.deepEqual(messages.map(injectorOf), ["notes", "notes", "notes"]);
    assert.equal(new Set(messages.map(({ id }) => id)).size, 3);
    assert.ok(messages[0].content[0].text.isWellFormed());
  });

  it("reads a live session's events by the method where there is one", () => {
    assert.deepEqual(eventsOf({ events: [1] }), [1]);
    assert.deepEqual(eventsOf({ events: [1], snapshotEvents: () => [2] }), [2]);
  });

  it("spells a projection both ways, and sees a registration that rejects", async () => {
    let given, waited;
    const register = (projection) => (given = projection, Promise.reject(new Error("refused")));
    const ctx = { when: (_, start) => start({ register }), task: (work) => waited = work() };
    addProjection(ctx, { key: "n", version: 1, initial: 0, fold: (n) => n + 1 });
    await assert.rejects(waited, /refused/);
    assert.equal(given.wire.view(given.stateSchema.parse(given.apply(given.init(), {}))), 1);
    assert.equal(given.wire.viewSchema.parse(given.view(given.schema.parse(2))), 2);
  });
});
