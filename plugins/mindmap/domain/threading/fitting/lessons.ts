import type { Lexicon } from "../lexicon.ts";
import { readTurn } from "../reading.ts";
import { fitLexicon, type Sample } from "./fit-lexicon.ts";
import { foldsOf } from "./folds.ts";
import { type Labelled, type LabelledSet, topicsOf } from "./labelled.ts";
import { type Random, shuffled } from "./random.ts";
import { spliced, thinned, withLateOpening, withLongAnswers, withLongQuestions, withoutAnswers } from "./vary.ts";

/** The project's own conversations. They are few and are what users' chats look like, so they are varied most. */
export const CODING_SET = "coding";
const CODING_STYLES = [(one: Labelled) => one, withLongAnswers, withoutAnswers, withLongQuestions];
/** In a coding chat, new words are more often the next step of the task than a new topic. */
const CODING_CAUTION = 3.5;
/** A smaller set counts as if it had this many turns, up to `HEAVIEST` times its size. */
const SET_TURNS = 4000;
const HEAVIEST = 12;
/** A fold with fewer conversations of a set than this has too few openings to learn from, and is given more. */
const FEW_CONVERSATIONS = 20;

/** One conversation for the network to learn from. */
export interface Lesson {
  readonly samples: readonly Sample[];
  /** Fitted without this conversation, so that the network learns how far a lexicon can be trusted on new ones. */
  readonly lexicon: Lexicon;
  readonly weight: number;
  /** How much more a continuation counts than a jump. */
  readonly caution: number;
}

const sampleCache = new WeakMap<Labelled, Sample[]>();

function samplesOf(conversation: Labelled): Sample[] {
  if (!sampleCache.has(conversation)) {
    const topics = topicsOf(conversation);
    const samples = conversation.turns.map((turn, at) => ({
      reading: readTurn(turn),
      parent: turn.parent,
      topic: topics[at],
    }));
    sampleCache.set(conversation, samples);
  }
  return sampleCache.get(conversation)!;
}

export function lexiconOf(sets: readonly LabelledSet[], random: Random): Lexicon {
  return fitLexicon(sets.flatMap(({ conversations }) => conversations.map(samplesOf)), random);
}

function variantsOf({ name, conversations }: LabelledSet, random: Random): Labelled[] {
  if (name !== CODING_SET) {
    const bare = conversations.filter(() => random() < 0.1).map((conversation) => withoutAnswers(conversation, random));
    const late = conversations.length < FEW_CONVERSATIONS
      ? conversations.map((one) => withLateOpening(one, random))
      : [];
    return [...conversations, ...bare, ...late];
  }
  // Each style comes as it is, and thinned and spliced into chats four times as long.
  return CODING_STYLES.flatMap((style) => {
    const pool = shuffled(conversations, random).map((one) => thinned(one, random));
    const joined: Labelled[] = [];
    while (pool.length > 0) joined.push(pool.splice(0, 4).reduce((host, guest) => spliced(host, guest, random)));
    return [...conversations, ...joined].map((one) => style(one, random));
  });
}

export function lessonsOf(sets: readonly LabelledSet[], random: Random): Lesson[] {
  const weights = sets.map(({ name, conversations }) => {
    const turns = conversations.reduce((sum, { turns }) => sum + turns.length, 0);
    return Math.max(1, Math.min(HEAVIEST, SET_TURNS / turns / (name === CODING_SET ? 2 * CODING_STYLES.length : 1)));
  });
  return foldsOf(sets).flatMap(({ train, test }) => {
    const lexicon = lexiconOf(train, random);
    return test.flatMap((set, at) =>
      variantsOf(set, random).map((variant) => ({
        samples: samplesOf(variant),
        lexicon,
        weight: weights[at],
        caution: set.name === CODING_SET ? CODING_CAUTION : 1,
      }))
    );
  });
}
