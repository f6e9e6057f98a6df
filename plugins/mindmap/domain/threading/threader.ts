import { choiceFor } from "./choice.ts";
import { decide } from "./decide.ts";
import { explain } from "./explain.ts";
import { type Appraised, History } from "./history.ts";
import type { Link, TurnText } from "./link.ts";
import { type Model, readModel } from "./model.ts";
import { type Network, newActivations, probabilities } from "./network.ts";
import { readTurn } from "./reading.ts";
import weights from "./weights.json" with { type: "json" };

const CANDIDATES = 5;
const FIRST: Link = {
  parent: null,
  kind: "branch",
  score: 1,
  reason: { code: "first-turn", terms: [] },
  candidates: [],
};

let shipped: Model | undefined;

/** Links the turns of one conversation, in order. A link depends on no later turn. */
export class Threader {
  readonly #history: History;
  readonly #network: Network;
  readonly #activations = newActivations();

  constructor(model: Model = shipped ??= readModel(weights)) {
    this.#history = new History(model.lexicon);
    this.#network = model.network;
  }

  /** How many turns have been added. */
  get length(): number {
    return this.#history.length;
  }

  /** The link that `add` would give, without adding: for a turn whose answer is still to come. */
  peek(turn: TurnText): Link {
    return this.#link(this.#history.appraise(readTurn(turn))).link;
  }

  /** Links a finished turn and remembers it. */
  add(turn: TurnText): Link {
    const appraised = this.#history.appraise(readTurn(turn));
    const { link, jump } = this.#link(appraised);
    this.#history.remember(appraised, link.parent, jump);
    return link;
  }

  #link(turn: Appraised): { link: Link; jump: number } {
    if (this.length === 0) return { link: FIRST, jump: 1 };
    const { reading } = turn;
    const choice = choiceFor(turn, this.#history);
    const predicted = probabilities(this.#network, choice, this.#activations);
    const { parent, chances, score, jump } = decide(reading, choice, predicted);
    const candidates = choice.parents
      .map((index, option) => ({ index, score: chances[option] }))
      .sort((a, b) => b.score - a.score).slice(0, CANDIDATES);
    const kind = parent === null ? "branch" : parent === this.length - 1 ? "chain" : "return";
    return { link: { parent, kind, score, reason: explain(reading, parent, this.#history), candidates }, jump };
  }
}

/** The links of a whole conversation. */
export function threadTurns(turns: Iterable<TurnText>, model?: Model): Link[] {
  const threader = new Threader(model);
  return Array.from(turns, (turn) => threader.add(turn));
}
