import type { Operation, Verdict } from "./judge/mod.ts";
import type { Reason } from "./threading/link.ts";

export type { Operation, Verdict };

export type Status = "running" | "done" | "interrupted" | "failed";

/** All that the map needs of one turn. Turns go by DSH's turn number, which may have gaps. */
export interface Card {
  readonly turn: number;
  /** The start of the question, on one line. */
  readonly question: string;
  /** How many modules the turn has. */
  readonly modules: number;
  readonly status: Status;
  /** What offline threading decided. */
  readonly link: { readonly parent: number | null; readonly score: number; readonly reason: Reason };
}

/** The parent that the user chose for a turn; null makes it a branch of its own. */
export type Pins = Readonly<Record<number, number | null>>;

export type Verdicts = Readonly<Record<number, Verdict>>;

/** What is stored of a session: everything else is derived from its log. */
export interface Marks {
  readonly pins: Pins;
  readonly verdicts: Verdicts;
}
