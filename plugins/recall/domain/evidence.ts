import { excerpt, placesOf, type Term } from "./terms.ts";

const EXCERPT_LENGTH = 44;
const MOST_WORDS = 8;

interface RatedTerm extends Term {
  rarity: number;
  isPrefix: boolean;
}

/** What an entry's words have in common with a query's. */
export interface Evidence {
  /** The matched words as the query has them, rarest first. */
  words: string[];
  /** The share of the query that they make up, rare words counting for more. */
  coverage: number;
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
    words: shown.slice(0, MOST_WORDS).map((term) => term.text),
    coverage: weight(matched) / (weight(terms) || 1),
    hasIdentifier: identifier !== undefined && identifier.text.length >= 6,
    match: telling && placeIn(placesOf(entry.l0), telling) === undefined
      ? excerpt(text, placeIn(places, telling)!, Math.max(EXCERPT_LENGTH, telling.text.length + 14))
      : undefined,
  };
}

/** Whether an entry is plainly about the query, and so worth the model's attention unasked. */
export function isRelevant({ words, coverage, hasIdentifier }: Evidence, similarity = 0): boolean {
  if (hasIdentifier || similarity >= 0.87) return true;
  return (words.length >= 2 && coverage >= 0.4) || (words.length >= 1 && similarity >= 0.83);
}
