import { open } from "node:fs/promises";
import process from "node:process";
import { createInterface } from "node:readline";
import { InputError } from "dsh-tenon/command";

async function openInput(path: string): Promise<NodeJS.ReadableStream> {
  if (path === "-") return process.stdin;
  const file = await open(path).catch((cause: NodeJS.ErrnoException) => {
    throw new InputError(`Cannot read "${path}": ${cause.code === "ENOENT" ? "there is no such file" : cause.message}`);
  });
  if (!(await file.stat()).isDirectory()) return file.createReadStream();
  await file.close();
  throw new InputError(`Cannot read "${path}": it is a folder, expected a .jsonl file`);
}

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch (cause) {
    throw new TypeError("it is not JSON; the file must be UTF-8, with one whole object on each line", { cause });
  }
}

/** The records of a JSON Lines file, or of stdin for `-`, one at a time. `read` throws to refuse one. */
export async function* readJsonLines<Row>(path: string, read: (record: unknown) => Row): AsyncGenerator<Row> {
  let number = 0;
  for await (const line of createInterface({ input: await openInput(path), crlfDelay: Infinity })) {
    number++;
    // Trimming takes a byte order mark too.
    if (!line.trim()) continue;
    try {
      yield read(parseLine(line.trim()));
    } catch (cause) {
      throw new InputError(`Cannot read line ${number} of "${path}": ${(cause as Error).message}`, { cause });
    }
  }
}
