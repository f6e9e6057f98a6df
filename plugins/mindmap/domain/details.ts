import type { Turn, TurnPart } from "dsh-tenon/session";
import { type Analysis, chipsOf } from "./keywords.ts";
import type { Prose } from "./markdown.ts";
import { type ModuleRow, rowOf, textOfPart } from "./module.ts";
import type { Term } from "./threading/terms.ts";

/** The most characters of one text that the panel shows. The chat has the rest. */
export const TEXT_LIMIT = 30_000;
const TOOLS_SHOWN = 8;

/** What the panel shows of a turn. */
export interface TurnDetail {
  readonly question: string;
  readonly answer: readonly Prose[];
  /** Where a fork after this turn cuts the log. */
  readonly lastSeq: number;
  readonly candidates: readonly { readonly turn: number; readonly score: number }[];
  readonly modules: readonly (ModuleRow & { readonly chips: readonly Term[] })[];
}

/** What the panel shows of a module. */
export interface ModuleDetail extends Analysis {
  readonly text: string;
  /** The titles of the turn's first tool calls. */
  readonly tools: readonly string[];
}

export const shown = (text: string): string => text.length > TEXT_LIMIT ? `${text.slice(0, TEXT_LIMIT)}…` : text;

export function listed(part: TurnPart): TurnDetail["modules"][number] {
  const row = rowOf(part);
  return { ...row, chips: chipsOf(part.kind === "tool" ? row.title : textOfPart(part)) };
}

export function toolsOf(turn: Turn): string[] {
  return turn.parts.filter(({ kind }) => kind === "tool").slice(0, TOOLS_SHOWN).map((part) => rowOf(part).title);
}
