import { type Content, isConfirmed, labelOf, type Region } from "../domain/content.ts";
import type { Figure } from "../domain/svg.ts";
import { numbering, type T } from "./locale.ts";

export function figureOf(region: Region, { legend }: Content, t: T, proposed = false): Figure {
  const name = labelOf(region, legend, numbering(t));
  return { ...region, label: proposed ? t("aiLabel", { name }) : name, proposed };
}

/** A board as it is painted, the topmost last. Once confirmed, proposals are part of the plan like any region. */
export const figuresOf = (content: Content, t: T): Figure[] => [
  ...content.proposals.map((region) => figureOf(region, content, t, !isConfirmed(content))),
  ...content.regions.map((region) => figureOf(region, content, t)),
];
