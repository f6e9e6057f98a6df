// Against stand-ins of the shapes that DSH's later source documents. None of this has run on a real later DSH.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { connect } from "./channel.ts";
import { addToDraft, isPreparing, transcriptHook } from "./slot-props.ts";

describe("the page on later DSH versions", () => {
  async function pathsTried(served, status, extra = {}) {
    const tried = [];
    const call = (channel, endpoint) => {
      tried.push(`${channel}/${endpoint}`);
      return channel === served
        ? Promise.resolve({ ok: true })
        : Promise.reject(new Error(`transport failure: HTTP ${status}`));
    };
    const callHost = connect("@a/b", () => ({ rpc: { call }, ...extra }));
    for (const _ of [1, 2]) await callHost({ op: "status" }).catch(() => {});
    return tried;
  }

  it("finds the way that the host serves, and sends nothing twice that may have arrived", async () => {
    const [route, channel] = ["/api/tenon.a--b/call", "/tenon.a--b/call"];
    assert.deepEqual(await pathsTried("/api", 405), [route, route]);
    assert.deepEqual(await pathsTried("/tenon.a--b", 404), [route, channel, channel]);
    assert.deepEqual(await pathsTried("/tenon.a--b", 404, { api: {} }), [channel, channel]);
    assert.deepEqual(await pathsTried("/tenon.a--b", 500), [route, route]);
  });

  it("reads the transcript where this version keeps it", () => {
    const hook = (value) => (select) => select(value);
    const order = (props) => transcriptHook(props)((chat) => chat?.order);
    assert.deepEqual(order({ useSession: hook({ chat: { order: ["old"] } }) }), ["old"]);
    assert.deepEqual(order({ useSession: hook({}), useChat: hook({ order: ["new"] }) }), ["new"]);
  });

  it("inserts into a composer that can, so that its chips stay", () => {
    const calls = [];
    const setDraft = (text) => calls.push(["set", text]);
    addToDraft({ setDraft }, { draft: "a" }, "b");
    addToDraft({ setDraft, captureInsertion: () => 5, insertText: (...args) => calls.push(args) }, { draft: "" }, "b");
    assert.deepEqual(calls, [["set", "a\nb"], ["b", 5]]);
  });

  it("knows a tool call whose arguments are still being written", () => {
    assert.deepEqual([{ phase: "preparing" }, { phase: "start" }, {}].map(isPreparing), [true, false, false]);
  });
});
