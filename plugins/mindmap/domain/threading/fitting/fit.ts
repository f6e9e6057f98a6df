import { choiceFor } from "../choice.ts";
import { decide } from "../decide.ts";
import { History } from "../history.ts";
import type { Model } from "../model.ts";
import { type Network, newActivations, probabilities } from "../network.ts";
import type { Reading } from "../reading.ts";
import { threadTurns } from "../threader.ts";
import { type Example, fitNetwork, randomNetwork } from "./fit-network.ts";
import { foldsOf } from "./folds.ts";
import type { Labelled, LabelledSet } from "./labelled.ts";
import { type Lesson, lessonsOf, lexiconOf } from "./lessons.ts";
import { seeded } from "./random.ts";
import type { Predicted } from "./score.ts";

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
