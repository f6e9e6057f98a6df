import { choiceFor } from "../choice.ts";
import { decide } from "../decide.ts";
import { History } from "../history.ts";
import type { Lexicon } from "../lexicon.ts";
import type { Model } from "../model.ts";
import { type Network, newActivations, probabilities } from "../network.ts";
import { type Reading, readTurn } from "../reading.ts";
import { threadTurns } from "../threader.ts";
import { fitLexicon, type Sample } from "./fit-lexicon.ts";
import { type Example, fitNetwork, randomNetwork } from "./fit-network.ts";
import { foldsOf } from "./folds.ts";
import { type Labelled, type LabelledSet, topicsOf } from "./labelled.ts";
import { type Random, seeded, shuffled } from "./random.ts";
import type { Predicted } from "./score.ts";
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

interface Lesson {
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

function lexiconOf(sets: readonly LabelledSet[], random: Random): Lexicon {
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

function lessonsOf(sets: readonly LabelledSet[], random: Random): Lesson[] {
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

/** The options that count as right. If the labelled turn is not among them, all older turns share its credit. */
function truthOf(parents: readonly number[], parent: number | null): number[] {
  const options = [...parents, null];
  const right = options.map((option, at) => options.includes(parent) ? option === parent : at > 0 && option !== null);
  const count = right.filter(Boolean).length;
  return right.map((isRight) => Number(isRight) / count);
}

/** Walks a conversation along its labels or, given a network, along that network's own choices, mistakes and all. */
function examplesOf({ samples, lexicon, weight, caution }: Lesson, network?: Network): Example[] {
  const history = new History(lexicon);
  const sums = newActivations();
  const walk = (reading: Reading, parent: number | null): Example[] => {
    const turn = history.appraise(reading);
    const choice = choiceFor(turn, history);
    const taken = network
      ? decide(reading, choice, probabilities(network, choice, sums))
      : { parent, jump: parent === history.length - 1 ? 0.1 : 0.7 };
    history.remember(turn, taken.parent, taken.jump);
    const truth = truthOf(choice.parents, parent);
    return reading.alwaysChains ? [] : [{ choice, truth, weight: truth[0] ? weight * caution : weight }];
  };
  history.remember(history.appraise(samples[0].reading), null, 1);
  return samples.slice(1).flatMap(({ reading, parent }) => walk(reading, parent));
}

/** Fits a model to labelled conversations. The same sets give the same model. */
export function fit(sets: readonly LabelledSet[]): Model {
  const random = seeded(1);
  const lessons = lessonsOf(sets, random);
  const guided = lessons.flatMap((lesson) => examplesOf(lesson));
  const network = randomNetwork(guided[0].choice, random);
  fitNetwork(network, guided, 2, random);
  fitNetwork(network, lessons.flatMap((lesson) => examplesOf(lesson, network)), 7, random);
  return { network, lexicon: lexiconOf(sets, random) };
}

export function predict(conversations: readonly Labelled[], model?: Model): Predicted[] {
  return conversations.map((conversation) => ({
    conversation,
    parents: threadTurns(conversation.turns, model).map(({ parent }) => parent),
  }));
}

/** For each set, its conversations as linked by models that were fitted without them. */
export function crossValidate(
  sets: readonly LabelledSet[],
  onFold: (done: number, total: number) => void,
): Predicted[][] {
  const predicted = sets.map((): Predicted[] => []);
  foldsOf(sets).forEach(({ train, test }, fold, folds) => {
    const model = fit(train);
    test.forEach(({ conversations }, at) => predicted[at].push(...predict(conversations, model)));
    onFold(fold + 1, folds.length);
  });
  return predicted;
}
