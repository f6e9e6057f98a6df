import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { casesOf } from "./cases.ts";
import { mutation, useProjects } from "./project.fixture.ts";

const good = mutation({ file: "a.ts", remove: true }, "a");
const moduleOf = (value) => `export default ${JSON.stringify(value)};`;

describe("loading cases", () => {
  const project = useProjects();

  it("loads only those that are named, by id, prefix, subject or path", async () => {
    const root = project({
      "mutations/map/map-a.ts": moduleOf(good),
      "mutations/map/map-b.ts": moduleOf(good),
      "mutations/map/shared.fixture.ts": "",
      "mutations/mapping/other.ts": "half written {",
    });
    const ids = async (...names) => (await casesOf(root, names)).map(({ id }) => id);
    assert.deepEqual(await ids("map-b", "map-b"), ["map-b"]);
    for (const name of ["map", "map-*", "mutations/map/"]) assert.deepEqual(await ids(name), ["map-a", "map-b"]);
    assert.deepEqual(await ids(".\\mutations\\map\\map-a.ts"), ["map-a"]);
    await assert.rejects(ids("map-c"), /Cannot find the case "map-c"/);
  });

  it("says what is wrong with each bad one, and loads the rest", async () => {
    const cases = await casesOf(project({
      "mutations/a/fine.ts": moduleOf(good),
      "mutations/a/unlinked.ts": moduleOf({ ...good, origin: { kind: "incident" } }),
      "mutations/a/idle.ts": moduleOf({ ...good, edits: [] }),
      "mutations/a/bare.ts": "export const x = 1;",
      "mutations/a/twin.ts": moduleOf(good),
      "mutations/b/twin.ts": moduleOf(good),
    }));
    const problems = Object.fromEntries(cases.map(({ id, problem = "none" }) => [id, problem]));
    assert.equal(problems.fine, "none");
    assert.match(problems.unlinked, /origin\.link/);
    assert.match(problems.idle, /"edits"/);
    assert.match(problems.bare, /default export/);
    assert.match(problems.twin, /same id/);
  });
});
