import { DENSE } from "./text.ts";
import { BASE_FORMS, DENSE_FILLERS, FILLERS } from "./words.ts";

const SPACED = `[[\\p{L}\\p{N}\\p{M}]--[${DENSE}]]`;
/** A run of Chinese, or a word with whatever is tied to it as in `src/a_b.ts`, `v1.2` and `C++`. */
const RUN = new RegExp(`([${DENSE}]+)|${SPACED}+(?:(?:[_.\\/\\\\\\-]|::|__)${SPACED}+)*(?:\\+\\+|#(?!\\w))?`, "gv");
const PART = /\p{Lu}{2,}s?(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}]+|\p{Lu}|\p{N}+/gu;
const PLAIN = /^[A-Za-z][a-z]*$|^\d+$/;
/** Longer runs are encoded data, which nobody searches by its parts. */
const LONGEST_WORD = 200;

/** A word to look up, and how it stands in the text. */
export interface Term {
  token: string;
  text: string;
  /** A single character of a longer Chinese run, or a part of an identifier: weaker evidence than a word. */
  part: boolean;
}

type Emit = (token: string, text: string, part: boolean) => void;

function scan(text: string, emit: Emit): void {
  for (const [run, dense] of text.normalize("NFKC").matchAll(RUN)) {
    if (dense) scanDense([...run], emit);
    else if (PLAIN.test(run)) emit(BASE_FORMS.get(run.toLowerCase()) ?? run.toLowerCase(), run, false);
    else scanCompound(run.slice(0, LONGEST_WORD), emit);
  }
}

function scanDense(characters: string[], emit: Emit): void {
  characters.forEach((character, index) => {
    emit(character, character, characters.length > 1);
    if (index > 0) emit(characters[index - 1] + character, characters[index - 1] + character, false);
  });
}

/** `parseConfig`, `parse_config` and `parse-config` all give `parseconfig`, `parse` and `config`. */
function scanCompound(run: string, emit: Emit): void {
  const fold = (word: string) => word.toLowerCase().replace("++", "pp").replace("#", "sharp").replace(/[_./\\:-]/g, "");
  const segments = run.split(/[/\\]|::/);
  const names = segments.flatMap((segment) => segment.split("."));
  const words = names.flatMap((name) => name.split(/[_-]+/));
  const pieces = new Map([run, ...segments, ...names, ...words, ...run.match(PART) ?? []].map((it) => [fold(it), it]));
  for (const [token, piece] of pieces) emit(token, piece, piece.length < run.length && token !== fold(run));
}

/** The tokens under which text is indexed, separated by spaces. */
export function indexTokens(text: string): string {
  const tokens: string[] = [];
  scan(text, (token) => tokens.push(token));
  return tokens.join(" ");
}

/** The distinct terms of a query, without filler words unless it has no others. Tokens hold only letters and digits. */
export function queryTerms(query: string): Term[] {
  const termsOf = (text: string) => {
    const terms = new Map<string, Term>();
    scan(text, (token, text, part) => {
      if (terms.get(token)?.part !== false) terms.set(token, { token, text, part });
    });
    return [...terms.values()];
  };
  const telling = termsOf(query.replace(DENSE_FILLERS, " ")).filter((term) => !FILLERS.has(term.token));
  return telling.length > 0 ? telling : termsOf(query);
}
