import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chmodSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { after, before, describe, it } from "node:test";
import { eventually, PrivateDsh } from "dsh-tenon/testing";
import { ALL_THREE, assertSaves, dataFolders, documents, entriesIn, filesIn, openSavers } from "./plugins.fixture.ts";

/** Root writes in any folder, so its DSH gives up that privilege, through util-linux's setpriv. */
function heedPermissions(dsh) {
  if (process.getuid() !== 0) return;
  const node = join(dsh.folder, "node");
  const script = `exec setpriv --bounding-set=-dac_override --inh-caps=-dac_override '${dsh.toolchain.node}' "$@"`;
  writeFileSync(node, `#!/bin/sh\n${script}\n`, { mode: 0o700 });
  Object.assign(dsh.toolchain, { node });
}

describe("three plugins whose writes fail", () => {
  const dsh = new PrivateDsh(ALL_THREE);
  let savers, chat;
  before(async () => {
    await dsh.prepare();
    heedPermissions(dsh);
    await dsh.boot();
    ({ savers, chat } = await openSavers(dsh));
    await assertSaves(savers, 1);
  });
  after(() => dsh.stop());

  async function assertRefused(n, cause) {
    const stored = documents(dsh);
    for (const { name, save, has } of savers) {
      const { ok, text } = await save(n);
      assert.ok(!ok, `${name} acknowledged what it could not write`);
      assert.match(text, cause);
      assert.deepEqual([name, await has(1), await has(n)], [name, true, false]);
    }
    assert.deepEqual(documents(dsh), stored);
  }

  // Under a limit on file size the system does what it does on a full disk: it writes a part, and refuses the rest.
  it("refuse a change on a full disk, keep the old files whole, and go on once there is room", async () => {
    const limitFiles = (bytes) => execFileSync("prlimit", [`--pid=${dsh.pid}`, `--fsize=${bytes}:`]);
    limitFiles(40);
    try {
      await assertRefused(2, /file too large|disk not full/);
    } finally {
      limitFiles("unlimited");
    }
    await assertSaves(savers, 2);
  });

  it("refuse a change in read-only folders, finish the turn, and tell the user in the page", async () => {
    const folders = dataFolders(dsh)
      .flatMap((root) => [root, ...entriesIn(root).filter(({ isFile }) => !isFile).map(({ path }) => path)]);
    for (const folder of folders) chmodSync(folder, 0o500);
    try {
      await assertRefused(3, /permission denied|writable/);
      assert.ok((await chat.callTool("memory_note", { content: "The disk is locked" })).isError);
      assert.ok((await chat.callTool("partition_board", { boardId: "b", revision: 2 })).isError);
      const page = await dsh.openPage({ session: chat });
      for (const { name } of savers) {
        const notices = page.locator(`[data-tenon-notices="dsh-tenon-${name}"]`);
        await eventually(async () => assert.match(`${await notices.allInnerTexts()}`, /permission denied|writable/));
      }
      await page.close();
    } finally {
      for (const folder of folders) chmodSync(folder, 0o700);
    }
    await assertSaves(savers, 3);
  });

  it("lose nothing that they acknowledged when DSH is killed in the middle of a write", async () => {
    const acknowledged = savers.map(() => []);
    let killed;
    const watcher = watch(join(dsh.home, "memory"), (_, name) => {
      if (name.endsWith(".tmp") && acknowledged.every(({ length }) => length >= 3)) killed ??= dsh.kill();
    });
    // In step, three at a time each, so that all three plugins are writing when the kill comes.
    for (let first = 10; first < 70 && !killed; first += 3) {
      await Promise.allSettled(
        savers.flatMap(({ save }, index) =>
          [first, first + 1, first + 2].map(async (n) => (await save(n)).ok && acknowledged[index].push(n))
        ),
      );
    }
    watcher.close();
    assert.ok(killed, "no write was caught under way");
    await killed;
    await dsh.boot();
    for (const [index, { name, has }] of savers.entries()) {
      for (const n of [1, 2, 3, ...acknowledged[index]]) assert.ok(await has(n), `${name} lost its change ${n}`);
    }
    await assertSaves(savers, 4);
    assert.deepEqual(filesIn(...dataFolders(dsh)).filter((path) => path.includes(".damaged")), []);
    assert.equal((await chat.turn("Still there?", "Yes")).text, "Yes");
  });
});
