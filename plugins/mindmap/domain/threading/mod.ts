// The page imports `link.ts` and `terms.ts` directly, which keeps the fitted weights out of its bundle.
export type { Candidate, Link, LinkKind, Reason, ReasonCode, TurnText } from "./link.ts";
export { hasTerm, type Term, termsOf } from "./terms.ts";
export { Threader, threadTurns } from "./threader.ts";
