import { InputError } from "dsh-tenon/command";
import * as z from "zod";
import { splitLines } from "../domain/entries.ts";
import { halfRemembered, type Judged, measure } from "../domain/measures.ts";
import { hitList } from "../domain/replies.ts";
import type { Arm } from "../domain/types.ts";
import type { Memory } from "../memory.ts";
import { readText } from "../store/files.ts";
import { completeIndex, type Where, withMemory } from "./open.ts";

export interface EvalOptions extends Where {
  queries?: string;
  sample: number;
  json?: boolean;
}

const Line = z.object({ query: z.string().trim().min(1), relevant: z.array(z.string().trim().toLowerCase()).min(1) });
const WAYS: Record<string, Arm[]> = { lexical: ["lexical"], semantic: ["semantic"], both: ["lexical", "semantic"] };

async function readQueries(path: string, memory: Memory): Promise<Judged[]> {
  const text = await readText(path).catch(({ message }: Error) => Promise.reject(new InputError(message)));
  if (text === undefined) throw new InputError(`Cannot read "${path}": there is no such file`);
  const queries: Judged[] = [];
  for (const [index, line] of splitLines(text).entries()) {
    if (!line.trim()) continue;
    try {
      const { query, relevant } = Line.parse(JSON.parse(line));
      // An id that no entry has would count as a miss of the search.
      const entries = await Promise.all(relevant.map((id) => memory.expand(id, { counts: false })));
      queries.push({ query, relevant: entries.map(([{ id }]) => id) });
    } catch (error) {
      const cause = error instanceof z.ZodError || error instanceof SyntaxError
        ? 'Expected {"query": "…", "relevant": ["id", …]}'
        : (error as Error).message;
      throw new InputError(`Cannot use line ${index + 1} of "${path}": ${cause}`);
    }
  }
  return queries;
}

async function sampledQueries(count: number, memory: Memory): Promise<Judged[]> {
  console.error(
    "recall: these queries reuse their entries' words, which favours keywords. Give --queries to test meaning",
  );
  const entries = await memory.sample(count);
  return entries.map(({ id, text }) => ({ query: halfRemembered(text), relevant: [id] })).filter(({ query }) => query);
}

/** Measures each arm, and both fused, on the user's own memory. */
export async function evaluate(options: EvalOptions): Promise<void> {
  await withMemory(options, async (memory) => {
    await completeIndex(memory, "all", true);
    const queries =
      await (options.queries ? readQueries(options.queries, memory) : sampledQueries(options.sample, memory));
    if (queries.length === 0) {
      throw new InputError("There is nothing to measure: no queries, or no entries to make them from");
    }
    const hasModel = (await memory.progress("all")).model.state === "ready";
    const rows = [];
    for (const [name, arms] of Object.entries(WAYS).slice(0, hasModel ? undefined : 1)) {
      const [found, lengths]: [string[][], number[]] = [[], []];
      for (const { query } of queries) {
        const result = await memory.search({ query, arms, limit: 10, patienceMs: Infinity });
        if (result.arms.join() !== arms.join()) throw new Error('The model stopped: run "recall doctor"');
        found.push(result.hits.map(({ id }) => id));
        lengths.push(hitList({ ...result, hits: result.hits.slice(0, 5) }).length);
      }
      rows.push({ arms: name, ...measure(queries, found), longestReply: lengths.reduce((a, b) => Math.max(a, b)) });
    }
    if (options.json) return console.log(JSON.stringify({ queries: queries.length, rows }));
    console.log(`${queries.length} queries\narms      recall@5  recall@10  MRR@10  longest reply of five`);
    for (const { arms, recallAt5, recallAt10, mrr, longestReply } of rows) {
      console.log(
        `${arms.padEnd(10)}${recallAt5.toFixed(3)}     ${recallAt10.toFixed(3)}      ${
          mrr.toFixed(3)
        }   ${longestReply}`,
      );
    }
  });
}
