import type { Anchor } from "./anchors.ts";

export type Items = readonly Pick<Anchor, "type" | "text">[];

/**
 * What earlier ledgers of a task, newest first, add to the current one: every dead end, and the latest goal and
 * next steps if the current one names none.
 */
export function inheritedBy(current: Items, earlier: readonly Items[]): Items {
  const latest = (type: Anchor["type"]) => {
    const source = [current, ...earlier].find((items) => items.some((item) => item.type === type));
    return source === current ? [] : source?.filter((item) => item.type === type) ?? [];
  };
  return [...earlier.flat().filter((item) => item.type === "dead-end"), ...latest("goal"), ...latest("next")];
}
