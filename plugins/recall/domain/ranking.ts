import type { Period } from "./periods.ts";
import type { EntryKind } from "./types.ts";

/** What ranking needs to know of an entry. */
export interface Candidate {
  key: number;
  id: string;
  workspace: string;
  file: string;
  /** Its place among the entries of its file. */
  position: number;
  date: string;
  /** Its importance by rule, from `weightOf`. */
  weight: number;
}

/** An arm's scores, which mean nothing outside that arm. All are above zero. */
export type Scores = Map<Candidate, number>;
export type Ranks = Map<Candidate, number>;

/** Small, so that the first places of a list count for much more than its tail. */
const RANK_OFFSET = 3;
const LISTED = 50;
const NEIGHBOUR_SHARE = 0.35;
const PERIOD_FACTOR = 3;
/** Less than the step between any two ranks of a list, so importance decides only between equals. */
const IMPORTANCE_SHARE = 0.005;

export function inPeriod(date: string, period: Period | undefined): boolean {
  return period !== undefined && date >= period.from && date <= period.to;
}

/** Lifts entries from the period asked about, and those written next to another match on the same day. */
export function inContext(scores: Scores, period?: Period): Scores {
  const place = (entry: Candidate, step: number) =>
    `${entry.position + step} ${entry.date} ${entry.workspace}/${entry.file}`;
  const byPlace = new Map([...scores].map(([entry, score]) => [place(entry, 0), entry.date ? score : 0]));
  return new Map([...scores].map(([entry, score]) => {
    const beside = Math.max(byPlace.get(place(entry, -1)) ?? 0, byPlace.get(place(entry, 1)) ?? 0);
    return [entry, (score + NEIGHBOUR_SHARE * beside) * (inPeriod(entry.date, period) ? PERIOD_FACTOR : 1)];
  }));
}

/** Ranks from 1, best first. Equal scores share a rank. */
export function ranksOf(scores: Scores): Ranks {
  const sorted = [...scores].sort((a, b) => b[1] - a[1]);
  let rank = 0;
  const ranked = sorted.map(([entry, score], index): [Candidate, number] => {
    if (index === 0 || score < sorted[index - 1][1] * (1 - 1e-9)) rank = index + 1;
    return [entry, rank];
  });
  return new Map(ranked);
}

/** Reciprocal rank fusion. Only ranks enter, so no arm can drown another by the size of its scores. */
export function fuse(lists: [scores: Scores, say: number][]): Scores {
  const fused: Scores = new Map();
  for (const [scores, say] of lists) {
    for (const [entry, rank] of ranksOf(scores)) {
      fused.set(entry, (fused.get(entry) ?? 0) + (rank <= LISTED ? say : say / 2) / (RANK_OFFSET + rank));
    }
  }
  return fused;
}

/** The final order. `importance` is from 0 to 1. */
export function ordered(fused: Scores, importance: (entry: Candidate) => number): Candidate[] {
  return [...fused].map(([entry, score]) => ({ entry, score: score * (1 + IMPORTANCE_SHARE * importance(entry)) }))
    .sort((a, b) => b.score - a.score || (a.entry.id < b.entry.id ? -1 : 1))
    .map(({ entry }) => entry);
}

const KIND_WEIGHT: Record<EntryKind, number> = {
  user: 0.4,
  notes: 0.3,
  plan: 0.25,
  ledger: 0.2,
  reflection: 0.2,
  log: 0.15,
  chat: 0.1,
};
const COMMAND =
  /```|`[\w./-]+ [^`\n]+`|^ {0,8}\$ \w|\b(?:npm|pnpm|npx|deno|git|docker|kubectl|pip|cargo|curl|ssh) [a-z-]/m;

/** Importance by rule, up to a half: the kind of entry, whether it holds a command, whether it was archived. */
export function weightOf(kind: EntryKind, text: string, archived: boolean): number {
  return KIND_WEIGHT[kind] + (COMMAND.test(text) ? 0.1 : 0) - (archived ? 0.1 : 0);
}

export interface Reads {
  count: number;
  /** When it was last read, in milliseconds since 1970. */
  last: number;
}

/** From 0 to 1: the rules, the entry's age, and how often and how lately it was read. */
export function importanceOf(entry: Pick<Candidate, "weight" | "date">, reads: Reads | undefined, now: number): number {
  const fading = (time: number) => 0.5 ** (Math.max(0, Math.floor((now - time) / 86_400_000)) / 60);
  const fresh = entry.date ? fading(Date.parse(entry.date)) : 0.5;
  const used = reads ? reads.count / (reads.count + 2) * (1 + fading(reads.last)) / 2 : 0;
  return entry.weight + 0.15 * fresh + 0.35 * used;
}
