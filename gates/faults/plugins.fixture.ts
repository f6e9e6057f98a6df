// All three plugins in one DSH, and for each of them one thing that a user saves.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const NAMES = ["mindmap", "board", "recall"];
const PLACES = 80;

const ruleId = (n) => `mem_${String(n).padStart(4, "0").repeat(8)}`;
const rules = Array.from({ length: PLACES }, (_, n) => `<!-- memory:${ruleId(n)} -->\n## 2026-01-01\nRule ${n}\n`);

export const ALL_THREE = {
  plugins: NAMES.map((name) => new URL(`../../plugins/${name}`, import.meta.url)),
  files: { "memory/MEMORY.md": rules.join("\n") },
};

/** Calls a plugin's API as its page does. */
export async function ask(dsh, name, path, json?, method = json ? "POST" : "GET") {
  const init = { method, headers: { "content-type": "application/json" }, body: json && JSON.stringify(json) };
  const response = await dsh.api(`dsh-tenon-${name}`)(path, init);
  const text = await response.text();
  return { ok: response.ok, status: response.status, text, value: response.ok && text ? JSON.parse(text) : undefined };
}

export const region = (label) => ({
  ...{ key: label, id: label, label, colorId: "c1", softness: 0, note: "", proposedIn: 0 },
  shape: { kind: "rect", rect: [0.1, 0.1, 0.3, 0.3] },
});

/** A pin on a map, a region on a board and a corrected rule. `save(n)` stores the nth, and `has(n)` reads it back. */
export async function openSavers(dsh) {
  const long = await dsh.storeSession(Array.from({ length: PLACES }, () => ({ question: "go on", answer: "More." })));
  const chat = await dsh.createSession();
  await chat.callTool("partition_board", { boardId: "b" });
  const address = { sessionId: chat.id, boardId: "b", revision: 1 };
  const savers = [{
    name: "mindmap",
    save: (n) => ask(dsh, "mindmap", "/pin", { sessionId: long.id, turn: n, parent: null }),
    has: async (n) => n in (await ask(dsh, "mindmap", `/map?from=0&sessionId=${long.id}`)).value.marks.pins,
  }, {
    name: "board",
    save: (n) =>
      ask(dsh, "board", "/sync", { address, version: 0, change: { regions: { edits: [{ after: region(`r${n}`) }] } } }),
    has: async (n) => (await ask(dsh, "board", "/open", { address })).text.includes(`"label":"r${n}"`),
  }, {
    name: "recall",
    save: (n) => ask(dsh, "recall", "/correct", { id: ruleId(n), text: `Corrected ${n}` }),
    has: async (n) => (await ask(dsh, "recall", `/entry?id=${ruleId(n)}`)).text.includes(`Corrected ${n}`),
  }];
  return { long, chat, savers };
}

export async function assertSaves(savers, n) {
  await Promise.all(savers.map(async ({ name, save, has }) => {
    const { ok, text } = await save(n);
    assert.ok(ok && await has(n), `${name} did not save: ${text}`);
  }));
}

/** The folders in which the plugins keep what cannot be made again. */
export const dataFolders = (dsh) => ["plugin-data", "memory"].map((name) => join(dsh.home, name));

export const entriesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .map((entry) => ({ path: join(entry.parentPath, entry.name), isFile: entry.isFile() }));

export const filesIn = (...folders) =>
  folders.flatMap(entriesIn).filter(({ isFile }) => isFile).map(({ path }) => path);

/** The bytes of each stored document, by its path. */
export const documents = (dsh) =>
  Object.fromEntries(
    filesIn(...dataFolders(dsh)).filter((path) => /\.(json|md|tmp)$/.test(path))
      .map((path) => [path, readFileSync(path, "latin1")]),
  );
