import { Buffer, isUtf8 } from "node:buffer";
import { open } from "node:fs/promises";
import process from "node:process";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { InputError } from "./input-error.ts";

/** A line of a command's input. */
export interface Line {
  /** Its number in the file, from 1. */
  readonly number: number;
  /** Its text, trimmed, and so without a byte order mark. */
  readonly text: string;
}

async function openInput(path: string): Promise<Readable> {
  if (path === "-") return process.stdin;
  const file = await open(path).catch((cause: NodeJS.ErrnoException) => {
    throw new InputError(`Cannot read "${path}": ${cause.code === "ENOENT" ? "there is no such file" : cause.message}`);
  });
  if (!(await file.stat()).isDirectory()) return file.createReadStream();
  await file.close();
  throw new InputError(`Cannot read "${path}": it is a folder, expected a file`);
}

/** Fails the input once a line is too long, before readline has gathered all of it. */
function limitLines(input: Readable, path: string, lineMb: number): void {
  let unended = 0;
  input.on("data", (chunk: string) => {
    unended = /[\r\n]/.test(chunk) ? 0 : unended + chunk.length;
    if (unended <= lineMb * 2 ** 20) return;
    input.destroy(
      new InputError(`Cannot read "${path}": a line is over ${lineMb} MB; expected one record a line`),
    );
  });
}

/** The lines of a UTF-8 file, or of stdin for `-`, one at a time and without the blank ones. `lineMb` limits each. */
export async function* readLines(path: string, lineMb: number): AsyncGenerator<Line> {
  let number = 0;
  // Lines are cut as bytes, since readline also ends one at U+2028, which a JSON string may hold.
  const input = (await openInput(path)).setEncoding("latin1");
  limitLines(input, path, lineMb);
  for await (const raw of createInterface({ input, crlfDelay: Infinity })) {
    number++;
    const bytes = Buffer.from(raw, "latin1");
    if (!isUtf8(bytes)) throw new InputError(`Cannot read line ${number} of "${path}": save the file as UTF-8`);
    const text = bytes.toString().trim();
    if (text) yield { number, text };
  }
}
