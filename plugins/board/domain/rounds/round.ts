/** Each call makes a round of its board: the last round's drawing, with the call's colours and proposals. */
import { dequal } from "dequal/lite";
import {
  BLANK,
  type Color,
  type Content,
  isConfirmed,
  LIMITS,
  type Region,
  type Sent,
  withUniqueIds,
} from "../content.ts";
import { type Call, listOf, normaliseCall, type Request, type Warn } from "../protocol/call.ts";
import { withinBudget } from "../protocol/budget.ts";
import type { Brief } from "../protocol/wire.ts";
import { applyChange, type Change, type Merged } from "./change.ts";

export interface Round {
  readonly brief: Brief;
  readonly content: Content;
  /** Goes up with each change, so that a tab can tell whether it missed one. */
  readonly version: number;
}

function mergeLegend(content: Content, { legend, proposals }: Request, warn: Warn): Color[] {
  const incoming = new Map(legend.map((color) => [color.id, color]));
  const used = new Set([...content.regions, ...proposals].map(({ colorId }) => colorId));
  const kept = content.legend
    .filter(({ id, seeded }) => !seeded || used.has(id) || legend.length === 0)
    .map((color) => {
      const update = incoming.get(color.id);
      incoming.delete(color.id);
      return update ? { ...update, name: update.name || color.name, meaning: update.meaning || color.meaning } : color;
    });
  const added = [...incoming.values()];
  const surplus = added.splice(Math.max(0, LIMITS.colors - kept.length)).map(({ id }) => id);
  if (surplus.length) warn(`a board holds at most ${LIMITS.colors} colours, so not added: ${listOf(surplus)}`);
  // With nothing drawn yet, the order is the model's to choose.
  const order = content.regions.length ? [] : legend.map(({ id }) => id);
  return [...kept, ...added].sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
}

/** A region as the model would repeat it: its colour and its shape as sent. Ids say nothing, being positional. */
const likeness = ({ colorId, shape }: Region): string =>
  JSON.stringify([colorId, withinBudget([shape], LIMITS.points)]);

/** The proposals that the user has neither rejected nor got already. */
function withoutRepeats({ proposals, rejected, regions }: Content, warn: Warn): readonly Region[] {
  for (const [known, why] of [[rejected, "rejected by the user"], [regions, "already drawn"]] as const) {
    const shapes = new Set(proposals.length ? known.map(likeness) : []);
    const repeats = proposals.filter((region) => shapes.has(likeness(region)));
    if (repeats.length) warn(`${why}, so not shown: ${listOf(repeats.map(({ id }) => id))}`);
    proposals = proposals.filter((region) => !repeats.includes(region));
  }
  return proposals;
}

function freshProposals(content: Content, legend: readonly Color[], offered: readonly Region[], warn: Warn): Region[] {
  const colorless = offered.filter(({ colorId }) => !legend.some(({ id }) => id === colorId));
  if (colorless.length) warn(`colorId is not in the legend, so unlabelled: ${listOf(colorless.map(({ id }) => id))}`);
  const proposals = offered.map((region) => colorless.includes(region) ? { ...region, colorId: "" } : region);
  const fresh = withoutRepeats({ ...content, proposals }, warn);
  return withUniqueIds([...content.regions, ...fresh], "ai").slice(content.regions.length);
}

/** Clears the texts that the model has been told. What was typed and not sent stays. */
function withoutTold(content: Content, sent: Sent | null): Content {
  return {
    ...content,
    note: content.note === sent?.note ? "" : content.note,
    feedback: content.feedback === sent?.feedback ? "" : content.feedback,
  };
}

export interface Opened {
  round: Round;
  warnings: string[];
}

export function openRound(call: Call, boardId: string, last?: Round): Opened {
  const warnings: string[] = [];
  const warn: Warn = (warning) => warnings.push(warning);
  const request = normaliseCall(call, boardId, last?.brief, warn);
  const before = last?.content ?? BLANK;
  // A confirmed plan includes its proposals, so they belong to the drawing from here on.
  const settled = isConfirmed(before) ? [...before.proposals, ...before.regions] : before.regions;
  const drawn = { ...withoutTold(before, before.sent), regions: settled };
  const legend = mergeLegend(drawn, request, warn);
  const proposals = freshProposals(drawn, legend, request.proposals, warn);
  const content = { ...drawn, legend, proposals, rejected: before.rejected.slice(-LIMITS.rejections), sent: null };
  return { round: { brief: request.brief, content, version: 0 }, warnings };
}

const revised = (round: Round, content: Content): Round =>
  dequal(content, round.content) ? round : { ...round, content, version: round.version + 1 };

/** Applies a tab's change to its round. */
export function changeRound(round: Round, change: Change): { round: Round } & Pick<Merged, "outcome"> {
  const { content, outcome } = applyChange(round.content, change);
  return { round: revised(round, content), outcome };
}

/** Puts the proposals of a confirmed plan beneath a later drawing, with any colour that it has dropped since. */
function withPlanOf(confirmed: Content, later: Content): Content {
  const drawn = new Set(later.regions.map(({ key }) => key));
  const planned = confirmed.proposals.filter(({ key }) => !drawn.has(key));
  const order = [...planned, ...later.regions].map(({ key }) => key);
  const colors = confirmed.legend.filter(({ id }) => planned.some(({ colorId }) => colorId === id));
  return applyChange(later, { regions: { edits: planned.map((after) => ({ after })), order }, colors }).content;
}

/**
 * Applies to the latest round a change to an earlier one, made while the model was already answering.
 * `earlier` is that round's content with the change.
 */
export function carryOver(latest: Round, { sent, proposals: _pending, ...edits }: Change, earlier = BLANK): Round {
  const changed = withoutTold(changeRound(latest, edits).round.content, sent ?? null);
  const edited = sent?.kind === "confirmed" ? withPlanOf(earlier, changed) : changed;
  return revised(latest, isConfirmed(edited) ? edited : { ...edited, proposals: withoutRepeats(edited, () => {}) });
}
