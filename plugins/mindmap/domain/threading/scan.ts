import { stem } from "./stem.ts";
import { STOP_CHARACTERS, STOP_WORDS, UNSPACED_SCRIPTS } from "./stop-words.ts";

/**
 * A text cut into hashed pieces: words, or pairs of characters in a script without spaces.
 * `terms.ts` finds real words for people to read; this is the engine's cut, which has to be far faster.
 */
export interface Scan {
  /** Every word and unspaced character in order, function words too. */
  readonly tokens: number[];
  /** The pieces that can name a subject. A pair's hash is odd, a word's even. */
  readonly terms: number[];
  /** Where each term starts and ends in the text. */
  readonly starts: number[];
  readonly ends: number[];
  /** Length in words; two unspaced characters count as one. */
  size: number;
}

const OTHER = 1;
const LETTER = 2;
const UNSPACED = 3;
/** An unspaced character that is seldom part of a word. */
const PARTICLE = 4;
const PARTICLES = "的了吗呢吧啊呀嘛哦嗯么是我你您这那它";
const UNSPACED_CHARACTER = new RegExp(`[${UNSPACED_SCRIPTS}]`, "u");

const NUMBER = 2;
const CACHE_LIMIT = 100_000;
const classes = new Uint8Array(0x10000);
/** From a word's hash to its stem's; negative for a function word. */
const stems = new Map<number, number>();

/** Hashes stay within 30 bits, so that engines keep them as small integers. */
export function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + value;
  return Math.imul(mixed ^ (mixed >>> 13), 0x297a2d39) >>> 2;
}

const pairHash = (first: number, second: number): number => mix(first, second) | 1;

const STOP_PAIRS = new Set(
  [...STOP_WORDS].filter((word) => UNSPACED_CHARACTER.test(word)).flatMap((word) =>
    Array.from(word.slice(1), (_, at) => pairHash(word.charCodeAt(at), word.charCodeAt(at + 1)))
  ),
);
const STOP_CODES = new Uint8Array(0x10000);
for (const character of STOP_CHARACTERS) STOP_CODES[character.charCodeAt(0)] = 1;

function classify(code: number): number {
  const character = String.fromCharCode(code);
  if (UNSPACED_CHARACTER.test(character)) return classes[code] = PARTICLES.includes(character) ? PARTICLE : UNSPACED;
  return classes[code] = /[\p{L}\p{M}\p{N}]/u.test(character) ? LETTER : OTHER;
}

function learnWord(hash: number, written: string): number {
  const word = written.toLowerCase();
  const stemmed = stem(word);
  let key = 0;
  for (let at = 0; at < stemmed.length; at++) key = mix(key, stemmed.charCodeAt(at));
  key = !/\p{L}/u.test(word) ? -NUMBER : word.length < 2 || STOP_WORDS.has(word) ? -(key & ~1) : key & ~1;
  if (stems.size >= CACHE_LIMIT) stems.clear();
  stems.set(hash, key);
  return key;
}

function addTerm(scan: Scan, term: number, start: number, end: number): void {
  scan.terms.push(term);
  scan.starts.push(start);
  scan.ends.push(end);
}

function readWord(text: string, start: number, scan: Scan): number {
  let end = start;
  let hash = 0;
  for (; end < text.length; end++) {
    const code = text.charCodeAt(end);
    if ((classes[code] || classify(code)) !== LETTER) break;
    hash = mix(hash, code);
  }
  const key = stems.get(hash) ?? learnWord(hash, text.slice(start, end));
  scan.tokens.push(Math.abs(key));
  scan.size++;
  if (key > 0) addTerm(scan, key, start, end);
  return end;
}

function readUnspaced(text: string, start: number, scan: Scan): number {
  let end = start;
  /** The character before, or 0 if it cannot start a pair. */
  let before = 0;
  let usedUp = false;
  for (; end < text.length; end++) {
    const code = text.charCodeAt(end);
    const kind = classes[code] || classify(code);
    if (kind < UNSPACED) break;
    scan.tokens.push(code);
    const pair = pairHash(before, code);
    const isStop = STOP_PAIRS.has(pair);
    // Neither half of a function word pairs with its other neighbour.
    if (isStop && scan.ends.at(-1) === end && end > start) {
      scan.terms.pop();
      scan.starts.pop();
      scan.ends.pop();
    }
    if (before && !isStop && !usedUp && kind !== PARTICLE && !(STOP_CODES[before] && STOP_CODES[code])) {
      addTerm(scan, pair, end - 1, end + 1);
    }
    before = code;
    usedUp = isStop || kind === PARTICLE;
  }
  scan.size += (end - start) / 2;
  return end;
}

/** Cuts a text up to the run of letters in which it reaches `maxTerms` terms. */
export function scanText(text: string, maxTerms: number): Scan {
  const scan: Scan = { tokens: [], terms: [], starts: [], ends: [], size: 0 };
  for (let at = 0; at < text.length && scan.terms.length < maxTerms;) {
    const code = text.charCodeAt(at);
    const kind = classes[code] || classify(code);
    at = kind === OTHER ? at + 1 : kind === LETTER ? readWord(text, at, scan) : readUnspaced(text, at, scan);
  }
  return scan;
}
