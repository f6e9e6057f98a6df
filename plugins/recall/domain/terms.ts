import { stemmer } from "stemmer";
import { clip, COLOUR, DENSE, oneLine } from "./text.ts";
import { BASE_FORMS, DENSE_FILLERS, FILLERS } from "./words.ts";

const SPACED = `[[\\p{L}\\p{N}\\p{M}]--[${DENSE}]]`;
/** A run of Chinese, or a word with whatever is tied to it as in `src/a_b.ts`, `v1.2` and `C++`. */
const RUN = new RegExp(
  `([${DENSE}]+)|${SPACED}+(?:(?:::|__|[_.\\/\\\\\\-])${SPACED}+){0,32}(?:\\+\\+|#(?!\\w))?`,
  "gv",
);
const PART = /\p{Lu}{2,}s?(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}]+|\p{Lu}|\p{N}+/gu;
const PLAIN = /^[A-Za-z][a-z]*$|^\d+$/;
const IDENTIFIER = /[a-z][A-Z]|\w[_./\\:]+\w|[A-Za-z]-?\d|\d[A-Za-z]{3}|[A-Z]{5}|\d{5}/;
/** Longer runs are encoded data, which nobody searches by its parts. */
const LONGEST_WORD = 200;
const MOST_CACHED_STEMS = 50_000;

/**
 * `identifier`: an error code, a path or a name from code, whole. `part`: a piece of one.
 * `character`: one of a longer Chinese run, whose pairs are words.
 */
export type TermKind = "word" | "identifier" | "part" | "character";

/** A word to look up. The token holds only letters and digits, so it is never query syntax. */
export interface Term {
  token: string;
  /** As it was written. */
  text: string;
  kind: TermKind;
  /** How often the query has it. */
  times: number;
}

type Emit = (token: string, text: string, kind: TermKind, at: number) => void;

const stems = new Map<string, string>();

function tokenOf(word: string): string {
  let token = stems.get(word);
  if (token === undefined) {
    const folded = word.toLowerCase().replace("++", "pp").replace("#", "sharp")
      .normalize("NFD").replace(/[\u0300-\u036f_./\\:-]/g, "");
    token = /^[a-z]+$/.test(folded) ? stemmer(BASE_FORMS.get(folded) ?? folded) : folded;
    if (stems.size >= MOST_CACHED_STEMS) stems.clear();
    stems.set(word, token);
  }
  return token;
}

function scan(text: string, emit: Emit): void {
  for (const { 0: run, 1: dense, index } of text.replace(COLOUR, (code) => " ".repeat(code.length)).matchAll(RUN)) {
    const word = run.slice(0, LONGEST_WORD);
    if (dense) scanDense([...run], index, emit);
    else if (PLAIN.test(word)) emit(tokenOf(word), word, "word", index);
    else scanCompound(word.normalize("NFKC").replace(/[^\p{L}\p{N}\p{M}_./\\:+#-]/gu, ""), index, emit);
  }
}

function scanDense(characters: string[], at: number, emit: Emit): void {
  characters.forEach((character, index) => {
    emit(character, character, characters.length > 1 ? "character" : "word", at + index);
    const pair = character + characters[index + 1];
    if (index + 1 < characters.length) emit(pair, pair, "word", at + index);
  });
}

/** `parseConfig`, `parse_config` and `parse-config` all give `parseconfig`, `parse` and `config`. */
function scanCompound(run: string, at: number, emit: Emit): void {
  const segments = run.split(/[/\\]|::/);
  const names = segments.flatMap((segment) => segment.split("."));
  const words = names.flatMap((name) => name.split(/[_-]+/));
  const seen = new Set([""]);
  for (const piece of [run, ...segments, ...names, ...words, ...run.match(PART) ?? []]) {
    const token = tokenOf(piece);
    if (!seen.has(token)) {
      emit(token, piece, IDENTIFIER.test(piece) ? "identifier" : piece === run ? "word" : "part", at);
    }
    seen.add(token);
  }
}

/** The tokens under which text is indexed, separated by spaces. */
export function indexTokens(text: string): string {
  const tokens: string[] = [];
  scan(text, (token) => tokens.push(token));
  return tokens.join(" ");
}

function termsOf(text: string): Term[] {
  const terms = new Map<string, Term>();
  scan(text, (token, text, kind) => {
    const before = terms.get(token);
    terms.set(token, { token, text, kind, ...before, times: (before?.times ?? 0) + 1 });
  });
  return [...terms.values()];
}

/** The distinct terms of a text, without filler words. */
export function tellingTerms(text: string): Term[] {
  return termsOf(text.replace(DENSE_FILLERS, " ")).filter((term) => !FILLERS.has(term.text.toLowerCase()));
}

/** The terms to search for: the telling ones, or all where there are no others. */
export function queryTerms(query: string): Term[] {
  const telling = tellingTerms(query);
  return telling.length > 0 ? telling : termsOf(query);
}

/** Where each token of a text first stands. */
export function placesOf(text: string): Map<string, number> {
  const places = new Map<string, number>();
  scan(text, (token, _text, _kind, at) => places.has(token) || places.set(token, at));
  return places;
}

/** A few words of the text, from just before `at`. */
export function excerpt(text: string, at: number, length: number): string {
  const before = /(?:[!-~]{1,12} ?|[^\s!-~。，；]{1,4})?$/u.exec(text.slice(Math.max(0, at - 13), at))?.[0] ?? "";
  const lead = /\w/.test(text[at - before.length - 1] ?? "") ? "" : before;
  return clip(oneLine(lead + text.slice(at, at + length + 1)), length);
}
