import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import * as contract from "dsh-tenon/contract";
import { eventually, setUpToolchain, useDsh } from "dsh-tenon/testing";
import { writePackage } from "../../sdk/testing/fixtures/package.fixture.ts";
import { namesIn } from "./table.fixture.ts";

const { dshVersion: version } = await setUpToolchain();
const listServices =
  "Reflect.ownKeys(ctx.reflect.store).map((key) => ctx.reflect.store[key].name).filter((name) => ctx.get(name))";
// Every list slot, and the keyed ones whose key is known, so that DSH's own views stay as they are.
const probed = namesIn(contract.slots, version, ({ kind }) => kind === "list").concat("tool.call.toolview");

const host = `export function apply(ctx) {
  setInterval(() => console.log("services " + JSON.stringify(${listServices})), 300).unref();
}`;
const client = `return { inject: ["slots"], apply(ctx) {
  const probe = globalThis.probe = { ctx, require, props: {}, services: () => ${listServices} };
  for (const name of ${JSON.stringify(probed)}) {
    const View = (props) => (probe.props[name] = Object.keys(props), null);
    ctx.slots.inject(name, () => ctx.slots.register({ name, id: "probe", key: "probe", order: 99, label: "Probe" }, View));
  }
} };`;

describe("the booted DSH", () => {
  const dsh = useDsh();
  let page;
  before(async () => {
    await dsh.install(writePackage(dsh.folder, { name: "probe", host, client }));
    await dsh.restart();
    const toolCalls = [{ name: "probe", arguments: {}, result: "Probed" }];
    page = await dsh.openPage({ session: await dsh.storeSession([{ question: "Hello", answer: "Hi", toolCalls }]) });
  });

  it("mounts exactly the table's host services", async () => {
    const table = namesIn(contract.hostServices, version, (entry) => entry.mounted !== false && !entry.canBeOff);
    // DSH mounts some of them after it has printed its address.
    await eventually(() => {
      const mounted = JSON.parse([...dsh.output.matchAll(/services (\[.*\])/g)].at(-1)?.[1] ?? "[]");
      assert.deepEqual(table, mounted.filter((name) => !contract.hostServices[name]?.canBeOff).sort());
    }, { timeout: 8000 });
  });

  it("has exactly the table's page services", async () => {
    assert.deepEqual(namesIn(contract.clientServices, version), (await page.evaluate("probe.services()")).sort());
  });

  it("declares exactly the table's slots, with its kinds and scopes", async () => {
    const flatten = (nodes) =>
      nodes.flatMap(({ name, kind, scope, children }) => [`${name} ${kind} ${scope}`, ...flatten(children)]);
    const table = namesIn(contract.slots, version).map((name) =>
      `${name} ${contract.slots[name].kind} ${contract.slots[name].scope}`
    );
    assert.deepEqual(table.sort(), flatten(await page.evaluate("probe.ctx.slots.snapshot()")).sort());
  });

  it("passes its views exactly the table's props", async () => {
    await eventually(async () => assert.ok(await page.evaluate('probe.props["tool.call.toolview"]')));
    await page.openTab("Probe");
    await page.openSettings("Probe");
    const passed = await page.evaluate("probe.props");
    assert.ok(Object.keys(passed).length >= 12, `only ${Object.keys(passed)} rendered`);
    for (const [name, keys] of Object.entries(passed)) {
      const { scope, props } = contract.slots[name];
      const expected = { ...contract.rootProps, ...scope === "root" ? {} : contract.sessionProps, ...props };
      assert.deepEqual({ [name]: namesIn(expected, version) }, { [name]: keys.sort() });
    }
  });

  it("resolves exactly the table's browser modules", async () => {
    const resolved = await page.evaluate((names) =>
      names.filter((name) => {
        try {
          return globalThis.probe.require(name);
        } catch {
          return false;
        }
      }), Object.keys(contract.browserModules));
    assert.deepEqual(namesIn(contract.browserModules, version), resolved.sort());
  });

  it("defines every theme token of the table", async () => {
    const undefinedTokens = await page.evaluate(
      (tokens) => tokens.filter((token) => !getComputedStyle(document.body).getPropertyValue(token)),
      contract.themeTokens,
    );
    assert.deepEqual(undefinedTokens, []);
  });
});
