import { statSync } from "node:fs";
import { resolve } from "node:path";
import process from "node:process";
import { InputError } from "dsh-tenon/command";
import type { Scope } from "../domain/types.ts";
import { Memory } from "../memory.ts";
import { findRoots } from "../store/roots.ts";

export interface Where {
  dir?: string;
}

/** Runs a command on the user's memory, or on the folder that `--dir` names. */
export async function withMemory(where: Where, work: (memory: Memory) => Promise<void>): Promise<void> {
  const folder = where.dir === undefined ? undefined : resolve(where.dir);
  if (folder && !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InputError(`Cannot read "${where.dir}": --dir takes a folder of Markdown files`);
  }
  const memory = new Memory({ roots: findRoots(), folder });
  try {
    await work(memory);
  } finally {
    await memory.close();
  }
}

/** Says on stderr how long work is going: on one line in a terminal, and now and then in a log. */
export async function showingProgress(work: Promise<void>, describe: () => Promise<string>): Promise<void> {
  const { isTTY } = process.stderr;
  const show = (text: string) => process.stderr.write(isTTY ? `\r\x1b[K${text}` : `${text}\n`);
  const timer = setInterval(() => {
    describe().then(show, () => {});
  }, isTTY ? 250 : 3000);
  try {
    await work;
  } finally {
    clearInterval(timer);
    if (isTTY) show("");
  }
}

/** Completes the index, and warns of what it could not take in. */
export async function completeIndex(memory: Memory, scope: Scope, embed: boolean): Promise<void> {
  await showingProgress(memory.index(scope, { embed }), async () => {
    const { pending, embedded, entries } = (await memory.progress(scope)).index;
    return pending > 0 ? `Reading: ${pending} files to go` : `Embedding: ${embedded} of ${entries} entries`;
  });
  const { index, model } = await memory.progress(scope);
  for (const { path, message } of index.problems) console.error(`recall: ${path}: ${message}`);
  if (embed && model.state === "failed") console.error(`recall: ${model.error}`);
  if (embed && model.state === "absent") {
    console.error('recall: searching by keyword only. "recall setup" adds search by meaning');
  }
}
