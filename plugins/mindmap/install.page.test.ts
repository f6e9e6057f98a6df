import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import { buildPlugin, packPlugin } from "dsh-tenon/build";
import { startDsh } from "dsh-tenon/testing";
import {
  cardOf,
  FIRST_QUESTION,
  isInSight,
  linearChat,
  NAME,
  openMap,
  PLUGIN,
  shows,
  until,
} from "./fixtures/map-page.ts";
import { writeNeighbour } from "./fixtures/neighbour.ts";

describe("installed map", () => {
  let scratch;
  const packages = {};
  before(async () => {
    scratch = await mkdtemp(join(tmpdir(), "mind map 导图 "));
    const outDir = join(scratch, "mindmap");
    await packPlugin(await buildPlugin({ folder: fileURLToPath(PLUGIN), outDir }), `${outDir}.tgz`);
    Object.assign(packages, {
      "linked folder": outDir,
      "tarball": `${outDir}.tgz`,
      "neighbour": await writeNeighbour(scratch),
    });
  });
  after(() => rm(scratch, { recursive: true }));

  for (const source of ["linked folder", "tarball"]) {
    it(`from its ${source}, beside another mind map: draws 300 turns, follows a new one, outlives a restart`, async () => {
      await using dsh = await startDsh({ plugins: [packages[source], packages.neighbour] });
      const session = await dsh.storeSession(linearChat(300));
      const page = await openMap(dsh, session);
      assert.equal(await page.locator(".tm-title .tm-question").textContent(), FIRST_QUESTION);
      await shows(page.locator(".tm-caption"), /300 turns/);

      const { promise: hang, resolve: finish } = Promise.withResolvers();
      dsh.model.reply({ text: "The last part.", hang });
      await page.send("continue");
      await shows(cardOf(page, 301), /continue[^]*Running/);
      finish();
      await until(() => cardOf(page, 301).locator(".tm-flag").count(), 0);
      await until(() => isInSight(cardOf(page, 301)), true);
      await page.openTab("Other");
      await shows(page.getByText("The other map"), /other/);
      assert.deepEqual(page.errors, []);
      await page.close();

      await dsh.restart();
      const reopened = await openMap(dsh, session);
      await shows(cardOf(reopened, 301), /continue/);
      assert.deepEqual(reopened.errors, []);

      if (source === "tarball") {
        const empty = await dsh.createSession();
        await empty.turn("refuse this");
        const blank = await reopened.newTab({ session: empty });
        await blank.openTab("Map");
        await shows(blank.locator(".tm"), /nothing to map yet/);
        assert.deepEqual(blank.errors, []);
      }

      const path = `/map?sessionId=${session.id}&from=0`;
      assert.equal((await dsh.api(NAME)(path)).status, 200);
      assert.equal((await dsh.api(NAME, { origin: "http://elsewhere.invalid" })(path)).status, 403);
    });
  }
});
