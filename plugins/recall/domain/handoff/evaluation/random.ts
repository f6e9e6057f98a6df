import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { mersenne } from "pure-rand/generator/mersenne";

/** A repeatable source of chance. */
export class Random {
  readonly #generator;

  constructor(seed: number) {
    this.#generator = mersenne(seed);
  }

  fraction(): number {
    return uniformFloat64(this.#generator);
  }

  below(limit: number): number {
    return Math.floor(this.fraction() * limit);
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)];
  }

  shuffled<T>(items: readonly T[]): T[] {
    return items.map((item) => ({ item, key: this.fraction() })).sort((a, b) => a.key - b.key).map(({ item }) => item);
  }

  /** The length of an entry in the one real memory whose sizes are known: median 463, mean 814, longest 11,046. */
  entryLength(): number {
    const normal = Math.sqrt(-2 * Math.log(1 - this.fraction())) * Math.cos(2 * Math.PI * this.fraction());
    return Math.min(11_046, Math.round(463 * Math.exp(normal * Math.sqrt(2 * Math.log(814 / 463)))));
  }
}
