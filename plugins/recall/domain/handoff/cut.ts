import type { Anchor } from "./anchors.ts";
import { gistOf } from "./gist.ts";
import { estimateTokens } from "./tokens.ts";

/** An anchor is first let in at the smallest size. Each larger one is worth that share of its weight. */
const SIZES = [{ tokens: 40, share: 1 }, { tokens: 80, share: 0.8 }, { tokens: Infinity, share: 0.45 }];
/** What a line costs beyond its text: the bullet and the id. */
const LINE_TOKENS = 5;

/**
 * The text that each anchor gets within `budget` tokens; anchors that get none are absent. The lowest weight goes
 * first, and among equals the last. The best anchor of each type goes only when no second of any type is left.
 */
export function cutByWeight(anchors: readonly Anchor[], budget: number): Map<Anchor, string> {
  const ranked = anchors.toSorted((a, b) => b.w - a.w);
  const leaders = new Set(new Map(ranked.toReversed().map((anchor) => [anchor.type, anchor])).values());
  const offers = ranked.flatMap((anchor) =>
    SIZES.map(({ tokens, share }) => {
      const leads = share === 1 && leaders.has(anchor) && anchor.type !== "other";
      return { anchor, tokens, isFirst: share === 1, worth: anchor.w * share + Number(leads) };
    })
  ).sort((a, b) => b.worth - a.worth);

  const kept = new Map<Anchor, string>();
  let room = budget;
  let isFull = false;
  for (const { anchor, tokens, isFirst } of offers) {
    const before = kept.get(anchor);
    if (isFirst ? isFull : before === undefined) continue;
    const text = gistOf(anchor.text, anchor.type, tokens);
    const cost = estimateTokens(text) + (before === undefined ? LINE_TOKENS : -estimateTokens(before));
    if (cost <= room) {
      room -= cost;
      kept.set(anchor, text);
    } else isFull ||= isFirst;
  }
  return kept;
}
