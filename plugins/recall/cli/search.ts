import process from "node:process";
import { InputError, readLines } from "dsh-tenon/command";
import { isRefusal } from "../domain/refusal.ts";
import { headOf, hitList, listingText } from "../domain/replies.ts";
import type { Arm, Scope } from "../domain/types.ts";
import { completeIndex, type Where, withMemory } from "./open.ts";

export interface SearchOptions extends Where {
  arms: Arm | "both";
  scope: Scope;
  limit: number;
  json?: boolean;
}

/** Far above the longest query, so that a long one is refused in its place and the rest are still answered. */
const LINE_MB = 16;

function queryIn(line: string): string {
  try {
    const query = JSON.parse(line);
    if (typeof query === "string") return query;
  } catch {
    // Refused below, like any other value that is no string.
  }
  throw new InputError('It is not a JSON string: write a query in double quotes, as "my query"');
}

export async function search(words: string[], options: SearchOptions): Promise<void> {
  const { scope, limit, json } = options;
  const arms: Arm[] = options.arms === "both" ? ["lexical", "semantic"] : [options.arms];
  if (words.length === 0 && process.stdin.isTTY) {
    throw new InputError("Give a query, or pipe in one JSON string a line");
  }
  await withMemory(options, async (memory) => {
    await completeIndex(memory, scope, arms.includes("semantic"));
    const answer = async (query: string) => {
      const result = await memory.search({ query, arms, scope, limit, patienceMs: Infinity });
      console.log(json ? JSON.stringify({ arms: result.arms, hits: result.hits }) : hitList(result));
    };
    if (words.length > 0) return await answer(words.join(" "));
    for await (const { number, text } of readLines("-", LINE_MB)) {
      try {
        await answer(queryIn(text));
      } catch (error) {
        if (!isRefusal(error)) throw error;
        // A bad line keeps its place in the output, so that the answers after it still line up.
        if (json) console.log(JSON.stringify({ arms: [], hits: [], error: error.message }));
        console.error(`recall: line ${number}: ${error.message}`);
        process.exitCode = 1;
      }
    }
  });
}

export async function expand(ids: string[], options: Where & { level: "L1" | "L2"; json?: boolean }): Promise<void> {
  await withMemory(options, async (memory) => {
    await completeIndex(memory, "all", false);
    for (const id of ids) {
      for (const entry of await memory.expand(id)) {
        if (!options.json) console.error(headOf(entry));
        console.log(options.json ? JSON.stringify(entry) : options.level === "L1" ? entry.l1 : entry.text);
      }
    }
  });
}

export async function browse(
  path: string | undefined,
  options: Where & { offset: number; json?: boolean },
): Promise<void> {
  await withMemory(options, async (memory) => {
    await completeIndex(memory, "all", false);
    const listing = await memory.browse(path, options.offset);
    console.log(options.json ? JSON.stringify(listing) : listingText(listing));
  });
}
