import type { TurnText } from "./link.ts";
import { mix, type Scan, scanText } from "./scan.ts";
import { announcementOf, isPastedError, SIGNALS } from "./signals.ts";
import { type Vocabulary, vocabularyOf } from "./vocabulary.ts";

/** What the engine takes from one turn, whatever came before it. */
export interface Reading {
  /** The part of the question that was read; `question` points into it. */
  readonly text: string;
  readonly question: Scan;
  readonly answer: Scan;
  readonly vocabulary: Vocabulary;
  /** The last words of the answer. */
  readonly closing: readonly number[];
  readonly answerLength: number;
  readonly endsOnQuestion: boolean;
  readonly holdsCode: boolean;
  /** 1 or 0 for each of `SIGNALS`. */
  readonly signals: readonly number[];
  readonly announces: ReturnType<typeof announcementOf>;
  /** Set when the turn chains by rule. */
  readonly alwaysChains: "follow-up" | "pasted-error" | undefined;
}

// Reading stops at these, which keeps the cost of a turn level however much is pasted into it.
const QUESTION_CHARS = 2000;
const QUESTION_TERMS = 80;
const ANSWER_CHARS = 3000;
const ANSWER_TERMS = 220;
const OPENING_CHARS = 240;
const CLOSING_CHARS = 80;

/** Up to this many words, a question is a follow-up unless it says otherwise. */
const FOLLOW_UP_WORDS = 3;
const NAMES_A_SUBJECT = /^\W*(?:what|who)(?:['’]s| is| are| was)\b|什么是|是什么/i;
const PATTERNS = Object.values(SIGNALS);

function ruleFor(text: string, question: Scan): Reading["alwaysChains"] {
  if (question.terms.length === 0) return "follow-up";
  const short = question.size <= FOLLOW_UP_WORDS && !NAMES_A_SUBJECT.test(text);
  return isPastedError(text) ? "pasted-error" : short ? "follow-up" : undefined;
}

export function readTurn(turn: TurnText): Reading {
  const text = (turn.question ?? "").trim().slice(0, QUESTION_CHARS).normalize("NFKC");
  const answer = (turn.answer ?? "").trim();
  const closing = answer.slice(-CLOSING_CHARS);
  const question = scanText(text, QUESTION_TERMS, true);
  const reply = scanText(answer.slice(0, ANSWER_CHARS), ANSWER_TERMS);
  const opening = text.slice(0, OPENING_CHARS);
  const announces = announcementOf(opening);
  return {
    text,
    question,
    answer: reply,
    vocabulary: vocabularyOf(question.terms, reply.terms),
    closing: scanText(closing, CLOSING_CHARS).tokens.slice(-12),
    answerLength: answer.length,
    endsOnQuestion: /[?？][\s*_)）"”]*$/.test(closing),
    holdsCode: SIGNALS.code.test(opening) || SIGNALS.code.test(answer.slice(0, OPENING_CHARS)),
    signals: PATTERNS.map((pattern) => Number(pattern.test(opening))),
    announces,
    alwaysChains: announces ? undefined : ruleFor(text, question),
  };
}

/** Hashed words and word pairs round the seam between two turns, each marked with where it stands. */
export function cuesOf(reading: Reading, previous: Reading): number[] {
  const cues: number[] = [];
  const add = (place: number, tokens: readonly number[], limit: number): void => {
    let before = 0;
    for (let at = 0; at < tokens.length && at < limit; at++) {
      const single = mix(place, tokens[at]);
      cues.push(single, mix(single, before));
      before = tokens[at];
    }
  };
  add(1, reading.question.tokens, 48);
  add(2, reading.answer.tokens, 14);
  add(3, previous.closing, 12);
  return cues;
}
