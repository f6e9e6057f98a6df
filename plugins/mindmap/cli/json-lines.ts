import { InputError, readLines } from "dsh-tenon/command";

/** Several times a chat of 10,000 long turns. */
const LINE_MB = 256;

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch (cause) {
    throw new TypeError("it is not JSON; the file must be UTF-8, with one whole object on each line", { cause });
  }
}

/** The records of a JSON Lines file, or of stdin for `-`, one at a time. `read` throws to refuse one. */
export async function* readJsonLines<Row>(
  path: string,
  read: (record: unknown) => Row,
  lineMb = LINE_MB,
): AsyncGenerator<Row> {
  for await (const { number, text } of readLines(path, lineMb)) {
    try {
      yield read(parseLine(text));
    } catch (cause) {
      throw new InputError(`Cannot read line ${number} of "${path}": ${(cause as Error).message}`, { cause });
    }
  }
}
