import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe, it } from "node:test";
import { toolHost, viewClient, writePackage } from "../testing/fixtures/package.fixture.ts";
import { inspectDsh } from "./mod.ts";

describe("inspecting a running DSH", () => {
  const parent = mkdtempSync(join(tmpdir(), "inspect-"));
  after(() => rmSync(parent, { recursive: true }));

  it("lists what DSH offers and what a plugin adds", async () => {
    const host = toolHost("pet_feed").replace("ctx.tools", `ctx.provide("pets", {}); ctx.tools`);
    const found = await inspectDsh([writePackage(parent, { name: "pet", host, client: viewClient("pet") })]);
    assert.deepEqual(found.hostServices.find(({ name }) => name === "pets"), { name: "pets", provider: "pet" });
    assert.ok(found.clientServices.some(({ name }) => name === "slots"));
    assert.ok(found.tools.includes("pet_feed"));
    const tabs = found.slots.find(({ name }) => name === "conversation.view");
    assert.deepEqual([tabs?.kind, tabs?.scope, tabs?.taken.includes("pet")], ["list", "session", true]);
  });
});
