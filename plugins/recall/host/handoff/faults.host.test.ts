import assert from "node:assert/strict";
import { chmodSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { eventually, useDsh } from "dsh-tenon/testing";
import { findRoots } from "../../store/roots.ts";
import {
  api,
  assertCarries,
  failsWith,
  folderOf,
  handOver,
  LEDGER,
  NEARLY_FULL,
  SMALL_DSH,
  writesLedger,
} from "./handoff.fixture.ts";

function forbidWrites(folder) {
  mkdirSync(folder, { recursive: true });
  chmodSync(folder, 0o500);
  try {
    writeFileSync(join(folder, "probe"), "");
  } catch {
    return;
  }
  // Root and Windows write there all the same, so a file takes the folder's place.
  rmSync(folder, { recursive: true });
  writeFileSync(folder, "");
}

describe("a hand-over with a broken part", () => {
  const dsh = useDsh(SMALL_DSH);

  /** Runs a turn across the watermark in a workspace of its own, and hands it over. */
  async function continued(name, { before = () => {}, between = () => {}, writes = true, told }) {
    const cwd = join(dsh.folder, name);
    const old = await dsh.createSession({ cwd });
    await before(folderOf(dsh, cwd));
    const printed = dsh.output.length;
    const steps = [{ ...failsWith("ARM64"), usage: NEARLY_FULL }, ...writes ? [writesLedger()] : []];
    assert.equal((await old.turn("Make paying faster", ...steps, "Next: try clang.")).reason, "completed");
    await between(folderOf(dsh, cwd));
    const next = await handOver(dsh, old);
    assertCarries(next.request.text, ["E_ARM64", "Make paying faster", "try clang"]);
    await eventually(() => assert.match(dsh.output.slice(printed), told));
    return next;
  }
  const assertFlat = ({ request }) => assert.match(request.text, /^(?![^]*- h_)[^]*## Last messages/);

  it("completes in a folder that cannot be written, and so does the one after it", async () => {
    const withdraw = dsh.model.respond(({ kind }) => kind === "plugin" ? LEDGER : undefined);
    const next = await continued("locked", { before: forbidWrites, told: /hand-over folder could not be used/ });
    withdraw();
    assertFlat(next);
    assertCarries(next.request.text);
    assertCarries((await handOver(dsh, next.session)).request.text);
  });

  it("completes with a corrupt sidecar", async () => {
    const corrupt = (folder) => {
      for (const name of readdirSync(folder)) if (name.endsWith(".json")) writeFileSync(join(folder, name), '{"vers');
    };
    const next = await continued("sidecar", { between: corrupt, told: /sidecar could not be used.*set aside/ });
    assertFlat(next);
    assertCarries(next.request.text);
  });

  for (
    const [name, reply, told] of [
      ["fails", { error: { status: 400, message: "Out of credit" } }, /wrote no ledger.*Out of credit/],
      ["hangs", { hang: true }, /wrote no ledger.*did not answer/],
      ["chats", "Sure!", /wrote no ledger.*no section/],
    ]
  ) {
    it(`completes with a model that ${name}`, async () => {
      await api(dsh, "PUT", "/handoff/settings", { ledgerSeconds: name === "hangs" ? 1 : 60 });
      const withdraw = dsh.model.respond(({ kind }) => kind === "plugin" ? reply : undefined);
      assertFlat(await continued(name, { writes: false, told }));
      withdraw();
    });
  }

  it("completes with a corrupt index", async () => {
    const indexes = join(findRoots(dsh.home, dsh.userHome).cache, "indexes");
    async function corrupt() {
      await dsh.shutDown();
      for (const name of readdirSync(indexes)) {
        if (name.endsWith(".sqlite")) writeFileSync(join(indexes, name), "not a database".repeat(999));
        else rmSync(join(indexes, name));
      }
      await dsh.boot();
    }
    assertCarries((await continued("index", { between: corrupt, told: /index had a fault/ })).request.text);
  });
});
