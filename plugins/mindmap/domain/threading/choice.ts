import type { Appraised, History } from "./history.ts";
import * as shared from "./overlap.ts";
import { ANSWER, QUESTION, THEME } from "./overlap.ts";
import { restatedAmong } from "./restated.ts";
import { dot, zeros } from "./vector.ts";

/** The places where a new turn could go, described in numbers for the network. */
export interface Choice {
  /** Earlier turns, the previous one first. The option after the last is a new branch. */
  readonly parents: readonly number[];
  /** What holds for the turn wherever it goes. */
  readonly common: readonly number[];
  /** One row for each parent. */
  readonly rows: readonly (readonly number[])[];
  /** If the question plainly takes up an older one again, the parents that it may go back to. */
  readonly restated: readonly number[];
}

// Which turns are weighed: the latest, the ends of the latest runs, and the best matches at any distance.
const LATEST_TURNS = 4;
const RUN_ENDS = 3;
const MATCHES = 5;
/** The leading columns of a row, which measure likeness. */
const LIKENESS = 27;

function bestMatches({ overlap }: History, taken: ReadonlySet<number>): number[] {
  const turns: number[] = [];
  const matches: number[] = [];
  for (const turn of overlap.touched) {
    const match = overlap.of(turn, shared.RARE + QUESTION) + 0.2 * overlap.of(turn, shared.ASKED + QUESTION) +
      0.1 * overlap.of(turn, shared.RARE + ANSWER);
    if (match <= (matches[MATCHES - 1] ?? 0) || taken.has(turn)) continue;
    let at = Math.min(matches.length, MATCHES - 1);
    for (; at > 0 && matches[at - 1] < match; at--) {
      matches[at] = matches[at - 1];
      turns[at] = turns[at - 1];
    }
    matches[at] = match;
    turns[at] = turn;
  }
  return turns;
}

function likelyParents(history: History): number[] {
  const { turns } = history;
  const parents = new Set<number>();
  for (let turn = turns.length - 1; turn >= 0 && parents.size < LATEST_TURNS; turn--) parents.add(turn);
  let end = turns.length - 1;
  for (let runs = 0; runs < RUN_ENDS && (end = turns[end].run - 1) >= 0; runs++) parents.add(end);
  const matches = bestMatches(history, parents);
  for (const turn of matches) parents.add(turn);
  parents.add(turns[turns.length - 1].root);
  if (matches.length > 0) parents.add(turns[matches[0]].root);
  return [...parents];
}

function rowFor(index: number, { asks, answers, subject }: Appraised, history: History): number[] {
  const { overlap, turns } = history;
  const turn = turns[index];
  const previous = turns[turns.length - 1];
  const distance = turns.length - index;
  const perQuestion = 2 / (overlap.whole[shared.TOTAL + QUESTION] + 1);
  const perAnswer = 3 / (overlap.whole[shared.TOTAL + ANSWER] + 4);
  const perTheme = 2 / (overlap.whole[shared.TOTAL + THEME] + 2);
  const row: number[] = [];
  for (let side = QUESTION; side <= THEME; side++) {
    const scale = side === QUESTION ? perQuestion : side === ANSWER ? perAnswer : perTheme;
    row.push(
      overlap.of(index, shared.ANYWHERE + side) * scale,
      overlap.of(index, shared.ASKED + side) * scale,
      overlap.of(index, shared.RARE + side) * scale,
      overlap.of(turn.root, shared.THREAD + side) * scale,
      overlap.of(turn.run, shared.RUN + side) * scale,
    );
  }
  row.push(
    overlap.of(index, shared.NOT_PREVIOUS + QUESTION) * perQuestion,
    overlap.of(index, shared.NOT_PREVIOUS + ANSWER) * perAnswer,
    overlap.of(index, shared.FIRST) * perQuestion,
    overlap.of(index, shared.LATEST) * perQuestion,
    overlap.of(index, shared.NAME) * perQuestion,
    Math.log1p(overlap.of(index, shared.RARE + QUESTION)),
    Math.log1p(overlap.of(index, shared.NOT_PREVIOUS + QUESTION)),
    2 * (overlap.of(index, shared.ASKED + QUESTION) + overlap.of(index, shared.ASKED + ANSWER)) /
      (turn.questionTerms + 2),
    dot(subject, turn.subject),
    dot(subject, turn.context),
    dot(asks, turn.context),
    dot(answers, turn.context),
    // Likeness ends here.
    overlap.of(index, shared.INTRODUCED) * perQuestion,
    distance > 1 ? overlap.of(index + 1, shared.ASKED + QUESTION) * perQuestion : 0,
    Number(distance === 1),
    Number(distance === 2),
    Math.log(Math.min(distance, 20)) / 2,
    Number(history.tips.get(turn.root) === index),
    Number(history.leadsToTip(index)),
    Number(turn.root === previous.root),
    Number(turn.run === previous.run),
    Number(turn.root === index),
    Math.min(turn.depth, 6) / 3,
    Math.min(turn.children, 3) / 2,
    Math.max(-1, Math.min(1, Math.log((turn.answerLength + 50) / (history.answerLength + 50)))),
    turn.jump,
    distance > 1 ? turns[index + 1].jump : 0,
  );
  return row;
}

function commonFor({ reading, asks, subject, leaning }: Appraised, history: History): number[] {
  const { overlap: { whole }, turns } = history;
  const previous = turns[turns.length - 1];
  const runLength = turns.length - previous.run;
  const novelty = [QUESTION, ANSWER, THEME].flatMap((side) => [
    1.5 * whole[shared.UNSEEN + side] / (whole[shared.TOTAL + side] + 1),
    1.5 * whole[shared.NOT_RECENT + side] / (whole[shared.TOTAL + side] + 1),
  ]);
  return [
    leaning[0] / 3,
    leaning[1] / 3,
    Math.log1p(Math.min(reading.question.size, 40)) - 2,
    Math.log1p(Math.min(whole[shared.TOTAL + QUESTION], 12)) - 1,
    Math.log1p(Math.min(whole[shared.UNSEEN + QUESTION], 8)),
    Math.log1p(Math.min(whole[shared.TOTAL + THEME], 20)) / 2,
    Number(reading.answerLength > 0),
    Number(previous.answerLength > 0),
    Number(reading.endsOnQuestion),
    Number(history.previous!.endsOnQuestion),
    Number(runLength === 1),
    Math.min(runLength, 6) / 3,
    Math.min(previous.depth, 6) / 3,
    previous.jump,
    Number(history.tips.size > 1),
    Number(turns.length === 1),
    dot(subject, subject),
    dot(asks, asks),
    dot(previous.context, previous.context),
  ].concat(novelty, reading.signals, history.manner);
}

/** Describes where the turn after `history`, which must not be empty, could go. */
export function choiceFor(turn: Appraised, history: History): Choice {
  history.overlap.measure(turn.reading);
  const parents = likelyParents(history);
  const rows = parents.map((parent) => rowFor(parent, turn, history));
  // Each option also sees its strongest rivals: the previous turn, and the best of those outside the current run.
  const elsewhere = zeros(LIKENESS);
  for (let option = 1; option < rows.length; option++) {
    if (history.turns[parents[option]].run === history.turns[parents[0]].run) continue;
    for (let at = 0; at < LIKENESS; at++) elsewhere[at] = Math.max(elsewhere[at], rows[option][at]);
  }
  const common = commonFor(turn, history).concat(rows[0].slice(0, LIKENESS), elsewhere);
  return { parents, rows, common, restated: restatedAmong(parents, turn.reading, history) };
}
