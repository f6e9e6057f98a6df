import { stem } from "./stem.ts";
import { STOP_CHARACTERS, STOP_WORDS, UNSPACED_SCRIPTS } from "./stop-words.ts";

/**
 * A text cut into hashed pieces: words, or pairs of characters in a script without spaces.
 * `terms.ts` finds real words for people to read; this is the engine's cut, which has to be far faster.
 */
export interface Scan {
  /** The first words and unspaced characters in order, function words too. */
  readonly tokens: number[];
  /** The pieces that can name a subject. A pair's hash is odd, a word's even. */
  readonly terms: number[];
  /** Where each term starts and ends in the text, if that was asked for. */
  readonly spans: [start: number, end: number][] | undefined;
  /** Length in words; two unspaced characters count as one. */
  size: number;
}

const TOKEN_LIMIT = 80;

const OTHER = 1;
const LETTER = 2;
const UNSPACED = 3;
/** An unspaced character that is seldom part of a word. */
const PARTICLE = 4;
const PARTICLES = "的了吗呢吧啊呀嘛哦嗯么是我你您这那它";
const UNSPACED_CHARACTER = new RegExp(`[${UNSPACED_SCRIPTS}]`, "u");

const NUMBER = 2;
const CACHED_WORDS = 1 << 16;
const classes = new Uint8Array(0x10000);
/** Pairs of a word's hash and its stem's, which is negative for a function word. A newcomer takes the slot. */
const stems = new Int32Array(2 * CACHED_WORDS);

/** Hashes stay within 30 bits, so that engines keep them as small integers. */
export function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + value;
  return Math.imul(mixed ^ (mixed >>> 13), 0x297a2d39) >>> 2;
}

const pairHash = (first: number, second: number): number => mix(first, second) | 1;

const STANDS_ALONE = 1;
const STARTS_STOP_PAIR = 2;
/** By character code. */
const ROLES = new Uint8Array(0x10000);
const STOP_PAIRS = new Set<number>();
for (const character of STOP_CHARACTERS) ROLES[character.charCodeAt(0)] = STANDS_ALONE;
for (const word of [...STOP_WORDS].filter((word) => UNSPACED_CHARACTER.test(word))) {
  for (let at = 1; at < word.length; at++) {
    ROLES[word.charCodeAt(at - 1)] |= STARTS_STOP_PAIR;
    STOP_PAIRS.add(pairHash(word.charCodeAt(at - 1), word.charCodeAt(at)));
  }
}

function classify(code: number): number {
  const character = String.fromCharCode(code);
  if (UNSPACED_CHARACTER.test(character)) return classes[code] = PARTICLES.includes(character) ? PARTICLE : UNSPACED;
  return classes[code] = /[\p{L}\p{M}\p{N}]/u.test(character) ? LETTER : OTHER;
}

function keyOf(written: string): number {
  const word = written.toLowerCase();
  if (!/\p{L}/u.test(word)) return -NUMBER;
  const stemmed = stem(word);
  let key = 0;
  for (let at = 0; at < stemmed.length; at++) key = mix(key, stemmed.charCodeAt(at));
  return word.length < 2 || STOP_WORDS.has(word) ? -(key & ~1) : key & ~1;
}

function addTerm(scan: Scan, term: number, start: number, end: number): void {
  scan.terms.push(term);
  scan.spans?.push([start, end]);
}

function readWord(text: string, start: number, scan: Scan): number {
  let end = start;
  let hash = 0x1c9dc5;
  // A second hash picks the slot: 32 bits alone confuse some pairs of real words.
  let place = 0;
  for (; end < text.length; end++) {
    const code = text.charCodeAt(end);
    if ((classes[code] || classify(code)) !== LETTER) break;
    hash = Math.imul(hash ^ code, 0x01000193);
    place = Math.imul(place + code, 0x9e3779b1);
  }
  const slot = 2 * (place >>> 16);
  if (stems[slot] !== hash) {
    stems[slot] = hash;
    stems[slot + 1] = keyOf(text.slice(start, end));
  }
  const key = stems[slot + 1];
  if (scan.tokens.length < TOKEN_LIMIT) scan.tokens.push(Math.abs(key));
  scan.size++;
  if (key > 0) addTerm(scan, key, start, end);
  return end;
}

function readUnspaced(text: string, start: number, scan: Scan): number {
  let end = start;
  let before = 0;
  let canPair = false;
  let hasPaired = false;
  for (; end < text.length; end++) {
    const code = text.charCodeAt(end);
    const kind = classes[code] || classify(code);
    if (kind < UNSPACED) break;
    if (scan.tokens.length < TOKEN_LIMIT) scan.tokens.push(code);
    const pair = pairHash(before, code);
    const isStop = (ROLES[before] & STARTS_STOP_PAIR) !== 0 && STOP_PAIRS.has(pair);
    // Neither half of a function word pairs with its other neighbour.
    if (isStop && hasPaired) {
      scan.terms.pop();
      scan.spans?.pop();
    }
    hasPaired = canPair && !isStop && kind !== PARTICLE && !(ROLES[before] & ROLES[code] & STANDS_ALONE);
    if (hasPaired) addTerm(scan, pair, end - 1, end + 1);
    before = code;
    canPair = !isStop && kind !== PARTICLE;
  }
  scan.size += (end - start) / 2;
  return end;
}

/** Cuts a text until it has `maxTerms` terms. */
export function scanText(text: string, maxTerms: number, withSpans = false): Scan {
  const scan: Scan = { tokens: [], terms: [], spans: withSpans ? [] : undefined, size: 0 };
  for (let at = 0; at < text.length && scan.terms.length < maxTerms;) {
    const code = text.charCodeAt(at);
    const kind = classes[code] || classify(code);
    at = kind === OTHER ? at + 1 : kind === LETTER ? readWord(text, at, scan) : readUnspaced(text, at, scan);
  }
  if (scan.terms.length > maxTerms) scan.terms.length = maxTerms;
  return scan;
}
