import { type Term, termsOf } from "./threading/terms.ts";

export interface Counted extends Term {
  readonly count: number;
}

/** The terms of a text, by key, each in the form first seen. */
export type Tally = ReadonlyMap<string, Counted>;

export interface Keyword extends Term {
  /** From 0 to 1, against the best. */
  readonly weight: number;
}

export interface Theme extends Term {
  readonly turns: number;
  readonly hits: number;
}

/** A question to ask next. The page words it, in the user's language. */
export interface Suggestion {
  readonly template: "deepen" | "edgeCases" | "relate" | "nextSteps";
  readonly a: string;
  readonly b: string;
}

export interface Analysis {
  readonly keywords: readonly Keyword[];
  readonly themes: readonly Theme[];
  readonly newTopics: readonly Term[];
  readonly suggestions: readonly Suggestion[];
}

export function tally(...texts: string[]): Tally {
  const counts = new Map<string, Counted>();
  for (const { key, text } of texts.flatMap(termsOf)) {
    const seen = counts.get(key);
    counts.set(key, { key, text: seen?.text ?? text, count: (seen?.count ?? 0) + 1 });
  }
  return counts;
}

function across(tallies: readonly Tally[]): Theme[] {
  const sums = new Map<string, Term & { turns: number; hits: number }>();
  for (const counts of tallies) {
    for (const { key, text, count } of counts.values()) {
      const sum = sums.get(key) ?? { key, text, turns: 0, hits: 0 };
      sum.turns++;
      sum.hits += count;
      sums.set(key, sum);
    }
  }
  return [...sums.values()];
}

const bare = ({ key, text }: Term): Term => ({ key, text });

/** The four longest terms near the start of a text. */
export function chipsOf(text: string): Term[] {
  return [...tally(text.slice(0, 400)).values()].sort((a, b) => b.text.length - a.text.length).slice(0, 4).map(bare);
}

/** Terms used twice or more; those in few of the texts, and those in the last, count for more. */
function keywordsOf(texts: readonly Tally[]): Keyword[] {
  const scored = across(texts).filter(({ hits }) => hits >= 2).map(({ key, text, turns, hits }) => {
    const inLast = texts[texts.length - 1].get(key)?.count ?? 0;
    return { key, text, weight: (hits + inLast) * (1 + Math.log(texts.length / turns)) };
  }).sort((a, b) => b.weight - a.weight).slice(0, 10);
  return scored.map((keyword) => ({ ...keyword, weight: keyword.weight / scored[0].weight }));
}

function suggest(themes: readonly Term[], others: readonly Term[]): Suggestion[] {
  const [a, b] = [...themes, ...others].map(({ text }) => text);
  if (!a) return [];
  const templates = [themes.length >= 2 ? "deepen" : "edgeCases", "relate", "nextSteps"] as const;
  return templates.filter((template) => b || template !== "relate").map((template) => ({ template, a, b: b ?? a }));
}

/** What a module is about, what came before it, and what might come next. `earlier` has one tally a turn. */
export function analyse(
  module: string,
  turn: { question: string; answer: string },
  earlier: readonly Tally[],
): Analysis {
  const own = tally(module);
  const keywords = keywordsOf([own, tally(turn.question), tally(turn.answer)]);
  const recurring = across(earlier).filter(({ turns }) => turns >= 2);
  const themes = recurring.sort((a, b) => b.hits * b.turns - a.hits * a.turns).slice(0, 12);
  const known = new Set(recurring.map(({ key }) => key));
  const newTopics = [...own.values()].filter(({ key }) => !known.has(key)).sort((a, b) => b.count - a.count)
    .slice(0, 8).map(bare);
  return { keywords, themes, newTopics, suggestions: earlier.length >= 2 ? suggest(themes, newTopics) : [] };
}
