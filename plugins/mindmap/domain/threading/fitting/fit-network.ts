import type { Choice } from "../choice.ts";
import {
  BRANCH_BIAS,
  HIDDEN,
  INPUTS,
  type Network,
  newActivations,
  OUTPUT,
  PARENT_BIAS,
  probabilities,
} from "../network.ts";
import { type Random, shuffled } from "./random.ts";

export interface Example {
  readonly choice: Choice;
  /** How much of the truth each option holds; they add up to 1. */
  readonly truth: readonly number[];
  readonly weight: number;
}

const BATCH = 32;
const RATE = 0.006;
const DECAY = 0.35;

function addSlopes(slopes: Float64Array, from: number, inputs: readonly number[], hidden: Float64Array): void {
  for (let input = 0; input < inputs.length; input++) {
    const value = inputs[input];
    if (value === 0) continue;
    const row = from + input * HIDDEN;
    for (let unit = 0; unit < HIDDEN; unit++) slopes[row + unit] += value * hidden[unit];
  }
}

/** Gives a function that adds the slope of one example's cross-entropy to `slopes`. */
function backPropagation(weights: Network, slopes: Float64Array): (example: Example) => void {
  const sums = newActivations();
  const own = new Float64Array(HIDDEN);
  const all = new Float64Array(HIDDEN);
  return ({ choice, truth, weight }) => {
    all.fill(0);
    probabilities(weights, choice, sums).forEach((chance, option) => {
      const error = weight * (chance - truth[option]);
      if (Math.abs(error) < 0.002) return;
      const row: readonly number[] | undefined = choice.rows[option];
      for (let unit = 0; unit < HIDDEN; unit++) {
        const sum = sums[option * HIDDEN + unit];
        own[unit] = sum > 0 ? error * weights[OUTPUT + unit] : 0;
        all[unit] += own[unit];
        slopes[OUTPUT + unit] += error * Math.max(0, sum);
        slopes[(row ? PARENT_BIAS : BRANCH_BIAS) + unit] += own[unit];
      }
      if (row) addSlopes(slopes, INPUTS + choice.common.length * HIDDEN, row, own);
    });
    addSlopes(slopes, INPUTS, choice.common, all);
  };
}

export function randomNetwork({ common, rows }: Choice, random: Random): Network {
  return Float32Array.from({ length: INPUTS + (common.length + rows[0].length) * HIDDEN }, () => (random() - 0.5) / 4);
}

/** Trains `weights` in place: Adam with weight decay, at a rate that falls to nothing. */
export function fitNetwork(weights: Network, examples: readonly Example[], epochs: number, random: Random): void {
  const [slopes, mean, square] = [0, 1, 2].map(() => new Float64Array(weights.length));
  const learn = backPropagation(weights, slopes);
  let seen = 0;
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const example of shuffled(examples, random)) {
      learn(example);
      if (++seen % BATCH !== 0) continue;
      const rate = RATE * (1 - seen / (epochs * examples.length));
      const warmth = 1 - 0.99 ** (seen / BATCH);
      for (let at = 0; at < weights.length; at++) {
        mean[at] += 0.1 * (slopes[at] - mean[at]);
        square[at] += 0.01 * (slopes[at] * slopes[at] - square[at]);
        weights[at] -= rate * (mean[at] / (Math.sqrt(square[at] / warmth) + 1e-3) + DECAY * weights[at]);
      }
      slopes.fill(0);
    }
  }
}
