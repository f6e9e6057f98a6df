import { readdir } from "node:fs/promises";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "dsh-tenon/command";
import { CODING_SET } from "../../domain/threading/fitting/lessons.ts";
import type { LabelledSet } from "../../domain/threading/fitting/labelled.ts";
import { readLabelled } from "../conversations.ts";
import { readJsonLines } from "../json-lines.ts";

async function readSet(path: string): Promise<LabelledSet> {
  return { name: basename(path, ".jsonl"), conversations: await Array.fromAsync(readJsonLines(path, readLabelled)) };
}

const readOwnSet = (name: string): Promise<LabelledSet> =>
  readSet(fileURLToPath(new URL(`../../domain/threading/data/${name}.jsonl`, import.meta.url)));

/** Each `.jsonl` file of a folder, then the project's own coding conversations. */
export async function readFittingSets(folder: string): Promise<LabelledSet[]> {
  const names = await readdir(folder).catch((cause: Error) => {
    throw new InputError(`Cannot read the data folder: ${cause.message}`, { cause });
  });
  const files = names.filter((name) => /\.jsonl$/i.test(name)).sort();
  if (files.length === 0) throw new InputError(`"${folder}" holds no .jsonl file of labelled conversations`);
  return await Promise.all([...files.map((name) => readSet(join(folder, name))), readOwnSet(CODING_SET)]);
}

/** The coding conversations that no fit ever sees. */
export const readHeldOutSet = (): Promise<LabelledSet> => readOwnSet(`${CODING_SET}-held-out`);
