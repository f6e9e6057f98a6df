/** What threading reads of a turn. `question` holds only what the person wrote, never injected context. */
export interface TurnText {
  readonly question?: string;
  readonly answer?: string;
}

/** `chain`: under the previous turn. `return`: under an older one. `branch`: a new topic, with no parent. */
export type LinkKind = "chain" | "return" | "branch";

export type ReasonCode =
  /** Branch: nothing came before. */
  | "first-turn"
  /** Branch: `terms` are words that the conversation had not used. */
  | "new-topic"
  /** Chain: the question names no subject of its own ("go on"), or is empty. */
  | "follow-up"
  /** Chain: the question is a pasted error or stack trace. */
  | "pasted-error"
  /** Chain: `terms` are shared with the previous turn. */
  | "same-subject"
  /** Chain: the previous answer ended on a question. */
  | "reply"
  /** Chain: nothing points elsewhere. */
  | "no-sign-of-change"
  /** Return: `terms` are shared with the older turn, or with the turns that led straight to it. */
  | "earlier-subject";

/** Why a turn hangs where it does. `terms` quotes at most four pieces of its question, and may be empty. */
export interface Reason {
  readonly code: ReasonCode;
  readonly terms: readonly string[];
}

export interface Candidate {
  /** Position of an earlier turn, from 0. */
  readonly index: number;
  /** From 0 to 1: how likely that turn is the parent. */
  readonly score: number;
}

export interface Link {
  /** Position of a strictly earlier turn, from 0; null opens a branch. */
  readonly parent: number | null;
  readonly kind: LinkKind;
  /** From 0 to 1: how likely this choice is right. */
  readonly score: number;
  readonly reason: Reason;
  /** The five likeliest parents at most, best first. */
  readonly candidates: readonly Candidate[];
}
