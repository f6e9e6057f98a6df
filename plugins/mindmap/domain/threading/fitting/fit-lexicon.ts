import { dot, zeros } from "../vector.ts";
import { EVERYDAY_TERMS } from "../everyday-words.ts";
import { type Lexicon, SUBJECT_TERMS, SUBJECT_WIDTH, Table } from "../lexicon.ts";
import { softmax } from "../network.ts";
import { cuesOf, type Reading } from "../reading.ts";
import { type Random, shuffled } from "./random.ts";

/** A labelled turn, read once for all the fits that use it. */
export interface Sample {
  readonly reading: Reading;
  readonly parent: number | null;
  readonly topic: string;
}

type Conversations = readonly (readonly Sample[])[];

/** A key gets a row only if this many different topics use it, so that no one conversation is learned by heart. */
const LEAST_TOPICS = 5;
/** The labelled sets cover too few subjects to show which words are everyday ones, so those are given this. */
const EVERYDAY_SPREAD = 0.62;

function tableFor(uses: readonly { keys: readonly number[]; topic: string }[], width: number): Table {
  const topicCounts = new Map<number, number>();
  for (const group of Map.groupBy(uses, ({ topic }) => topic).values()) {
    for (const key of new Set(group.flatMap(({ keys }) => keys))) topicCounts.set(key, (topicCounts.get(key) ?? 0) + 1);
  }
  const keys = Int32Array.from([...topicCounts].filter(([, count]) => count >= LEAST_TOPICS), ([key]) => key).sort();
  return new Table(keys, width, new Float32Array(keys.length * width));
}

const rowsOf = (table: Table, keys: readonly number[]): number[] =>
  keys.map((key) => table.find(key)).filter((row) => row >= 0);

function sumRows({ values, width }: Table, rows: readonly number[]): number[] {
  const sum = zeros(width);
  for (const row of rows) for (let column = 0; column < width; column++) sum[column] += values[row + column];
  return sum;
}

function descend(
  { values }: Table,
  rows: readonly number[],
  slope: readonly number[],
  rate: number,
  decay: number,
): void {
  for (const row of rows) {
    for (let column = 0; column < slope.length; column++) {
      values[row + column] -= rate * (slope[column] + decay * values[row + column]);
    }
  }
}

/** Logistic regression from the cues of a turn to chain, return or branch. */
function fitCues(conversations: Conversations, random: Random): Table {
  const uses = conversations.flatMap((samples) =>
    samples.slice(1).map(({ reading, parent, topic }, previous) => ({
      keys: cuesOf(reading, samples[previous].reading),
      topic,
      kind: parent === previous ? 0 : parent === null ? 2 : 1,
    }))
  );
  const table = tableFor(uses, 2);
  const examples = uses.map(({ keys, kind }) => ({ rows: rowsOf(table, keys), kind }));
  for (let epoch = 0; epoch < 6; epoch++) {
    for (const example of shuffled(examples, random)) {
      const rows = example.rows.filter(() => random() < 0.8);
      const [returning, branching] = sumRows(table, rows);
      const chances = softmax([2, returning, branching]);
      const slope = [1, 2].map((kind) => chances[kind] - Number(example.kind === kind));
      descend(table, rows, slope, 0.06 / (1 + epoch / 2), 0.004);
    }
  }
  return table;
}

/** Turns the terms of one thread towards each other, and away from those of the conversation's other threads. */
function fitSubjects(conversations: Conversations, random: Random): Table {
  const uses = conversations.map((samples) =>
    samples.map(({ reading: { question, answer }, topic }) => ({
      keys: [...question.terms.slice(0, SUBJECT_TERMS), ...answer.terms.slice(0, SUBJECT_TERMS)],
      topic,
    }))
  );
  const table = tableFor(uses.flat(), SUBJECT_WIDTH);
  table.values.forEach((_, at) => table.values[at] = (random() - 0.5) / 10);
  const examples = uses.map((turns) => turns.map(({ keys, topic }) => ({ rows: rowsOf(table, keys), topic })));
  for (let epoch = 0; epoch < 8; epoch++) {
    for (const turns of shuffled(examples, random)) {
      const kept = turns.map(({ rows }) => rows.filter(() => random() < 0.7));
      const sums = kept.map((rows) => sumRows(table, rows));
      const scales = sums.map((sum) => 1 / Math.sqrt(dot(sum, sum) + 1));
      const vectors = sums.map((sum, at) => sum.map((value) => value * scales[at]));
      vectors.forEach((vector, at) => {
        const slope = zeros(SUBJECT_WIDTH);
        vectors.forEach((other, otherAt) => {
          if (otherAt === at) return;
          const error = 1 / (1 + Math.exp(1 - 5 * dot(vector, other))) -
            Number(turns[at].topic === turns[otherAt].topic);
          for (let column = 0; column < SUBJECT_WIDTH; column++) slope[column] += error * other[column];
        });
        const along = dot(slope, vector);
        const through = slope.map((value, column) => (value - along * vector[column]) * scales[at] / turns.length);
        descend(table, kept[at], through, 0.5 / (1 + epoch / 3), 0.002);
      });
    }
  }
  return table;
}

/** For each term, the share of its topics that had another thread of the same conversation using it too. */
function fitSpread(conversations: Conversations): Table {
  const counts = new Map<number, { topics: Set<string>; used: number; shared: number }>();
  for (const samples of conversations) {
    const threads = [...Map.groupBy(samples, ({ topic }) => topic)].map(([topic, own]) => ({
      topic,
      terms: new Set(own.flatMap(({ reading }) => reading.vocabulary.terms)),
    }));
    if (threads.length < 2) continue;
    for (const { topic, terms } of threads) {
      for (const term of terms) {
        const count = counts.get(term) ?? { topics: new Set(), used: 0, shared: 0 };
        counts.set(term, count);
        count.topics.add(topic);
        count.used++;
        count.shared += (threads.filter((thread) => thread.terms.has(term)).length - 1) / (threads.length - 1);
      }
    }
  }
  const spread = new Map<number, number>();
  for (const [term, { topics, used, shared }] of counts) {
    if (topics.size >= 3 && shared > 0) spread.set(term, shared / (used + 4));
  }
  for (const term of EVERYDAY_TERMS) spread.set(term, EVERYDAY_SPREAD);
  const terms = Int32Array.from(spread.keys()).sort();
  return new Table(terms, 1, Float32Array.from(terms, (term) => spread.get(term)!));
}

export function fitLexicon(conversations: Conversations, random: Random): Lexicon {
  return {
    cues: fitCues(conversations, random),
    subjects: fitSubjects(conversations, random),
    spread: fitSpread(conversations),
  };
}
