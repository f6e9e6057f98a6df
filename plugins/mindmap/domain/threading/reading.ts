import { followUpKindOf } from "./follow-up.ts";
import type { TurnText } from "./link.ts";
import { mix, type Scan, scanText } from "./scan.ts";
import { announcementOf, SIGNALS } from "./signals.ts";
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
  readonly alwaysChains: ReturnType<typeof followUpKindOf>;
}

// Reading stops at these, which keeps the cost of a turn level however much is pasted into it.
const QUESTION_CHARS = 2000;
const QUESTION_TERMS = 80;
const ANSWER_CHARS = 3000;
const ANSWER_TERMS = 220;
const OPENING_CHARS = 240;
const CLOSING_CHARS = 80;

const PATTERNS = Object.values(SIGNALS);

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
    alwaysChains: announces ? undefined : followUpKindOf(text, question),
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
