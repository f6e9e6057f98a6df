import { excerpt, placesOf, type Term } from "./terms.ts";

const EXCERPT_LENGTH = 44;
const MOST_WORDS = 8;

interface RatedTerm extends Term {
  count: number;
  rarity: number;
  isPrefix: boolean;
}

/** What an entry's words have in common with a query's. */
export interface Evidence {
  /** The matched words as the query has them, rarest first. */
  words: string[];
  /** How many of them are whole words of more than one character. */
  wordCount: number;
  /** The share of the query that they make up, rare words counting for more. */
  coverage: number;
  /** Whether one is an error code, path or name that few entries hold. */
  hasIdentifier: boolean;
  /** The text round the most telling of them, if the L0 lacks it. */
  match?: string;
}

/** `terms` come rarest first. */
export function evidenceOf(terms: RatedTerm[], entry: { l0: string; context: string; text: string }): Evidence {
  const text = `${entry.text}\n${entry.context}`;
  const placeIn = (places: Map<string, number>, { token, isPrefix }: RatedTerm) =>
    isPrefix ? [...places].find(([word]) => word.startsWith(token))?.[1] : places.get(token);
  const places = placesOf(text);
  const matched = terms.filter((term) => placeIn(places, term) !== undefined);
  const whole = matched.filter((term) => term.kind === "word" || term.kind === "identifier");
  const shown = whole.length > 0 ? whole : matched;
  const identifier = matched.find((term) => term.kind === "identifier");
  const telling = identifier ?? shown[0];
  const weight = (some: RatedTerm[]) => some.reduce((sum, term) => sum + term.rarity, 0);
  return {
    wordCount: whole.filter((term) => term.text.length > 1).length,
    words: shown.slice(0, MOST_WORDS).map((term) => term.text),
    coverage: weight(matched) / (weight(terms) || 1),
    hasIdentifier: identifier !== undefined && identifier.text.length >= 6 && identifier.count <= 5,
    match: telling && placeIn(placesOf(entry.l0), telling) === undefined
      ? excerpt(text, placeIn(places, telling)!, Math.max(EXCERPT_LENGTH, telling.text.length + 14))
      : undefined,
  };
}

/** Whether an entry is plainly about the query, and so worth the model's attention unasked. */
export function isRelevant({ wordCount, coverage, hasIdentifier }: Evidence, similarity = 0): boolean {
  if (hasIdentifier || (wordCount >= 2 && coverage >= 0.5)) return true;
  // The more words they share, the less their meanings need to agree.
  return similarity >= [0.845, 0.83, 0.815][Math.min(wordCount, 2)];
}

/** Whether even the best keyword hit shares just one word of several with the query, which is usually chance. */
export function isChance({ wordCount, coverage, hasIdentifier }: Evidence): boolean {
  return !hasIdentifier && coverage < 0.3 && wordCount < 2;
}
