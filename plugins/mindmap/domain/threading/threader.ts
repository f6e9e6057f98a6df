import type { Link, TurnText } from "./link.ts";
import { termsOf } from "./terms.ts";

/** Links the turns of one conversation, in order. A link depends on no later turn. */
export class Threader {
  readonly #questions: Set<string>[] = [];

  /** How many turns have been added. */
  get length(): number {
    return this.#questions.length;
  }

  /** The link that `add` would give, without adding: for a turn whose answer is still to come. */
  peek(turn: TurnText): Link {
    const previous = this.length - 1;
    if (previous < 0) {
      return { parent: null, kind: "branch", score: 1, reason: { code: "first-turn", terms: [] }, candidates: [] };
    }
    const terms = termsOf(turn.question ?? "");
    const shared = (index: number) => terms.filter(({ key }) => this.#questions[index].has(key));
    const candidates = Array.from({ length: Math.min(40, this.length) }, (_, back) => previous - back)
      .map((index) => ({ index, score: shared(index).length / (terms.length + 1) }))
      .sort((a, b) => b.score - a.score).slice(0, 5);
    const { index: parent, score } = candidates[0].score >= 0.5 ? candidates[0] : { index: previous, score: 0.5 };
    const code = parent === previous ? "no-sign-of-change" : "earlier-subject";
    const reason = { code, terms: shared(parent).slice(0, 4).map(({ text }) => text) } as const;
    return { parent, kind: parent === previous ? "chain" : "return", score, reason, candidates };
  }

  /** Links a finished turn and remembers it. */
  add(turn: TurnText): Link {
    const link = this.peek(turn);
    this.#questions.push(new Set(termsOf(turn.question ?? "").map(({ key }) => key)));
    return link;
  }
}

/** The links of a whole conversation. */
export function threadTurns(turns: Iterable<TurnText>): Link[] {
  const threader = new Threader();
  return Array.from(turns, (turn) => threader.add(turn));
}
