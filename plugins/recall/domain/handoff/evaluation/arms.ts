import { anchorsOf, type Document, expandIn } from "../anchors.ts";
import { anchorTable, OPENINGS } from "../carry.ts";
import { formatLedger } from "../ledger.ts";
import { CARRY_TOKENS } from "../settings.ts";
import { skeletonOf } from "../skeleton.ts";
import { transcriptOf } from "../transcript.ts";
import type { Scenario } from "./scenarios.ts";

export const ARMS = ["fixed cut", "read everything", "layered"] as const;
export type Arm = typeof ARMS[number];

/** What one arm hands the new chat. */
export interface Handed {
  injected: string;
  /** What one more call could fetch: each id expanded, or the transcript if its path survived. */
  reachable: string;
}

const NOW = new Date(2026, 7, 1, 9, 30);
export const TRANSCRIPT_FILE = "prev-session-5c1f09ab-090000.md";

/** The files that a scenario's chat leaves in its hand-over folder. */
export function filesOf({ chat, ledger, plan }: Scenario): Record<"skeleton" | "plan" | "transcript", Document> & {
  written?: Document;
} {
  const skeleton = formatLedger(skeletonOf(chat, []), NOW, { chat: "old", by: "skeleton", seq: 0 });
  return {
    written: ledger === undefined ? undefined : { file: "handoff-20260801-090500.md", markdown: ledger },
    skeleton: { file: "handoff-20260801-093000.md", markdown: skeleton },
    plan: { file: "PLAN.md", markdown: plan },
    transcript: { file: TRANSCRIPT_FILE, markdown: transcriptOf(chat, Infinity) },
  };
}

/** `path` is where the transcript is said to lie. A chat without a ledger gives every arm our skeleton. */
export function runArms(scenario: Scenario, path: string): Record<Arm, Handed> {
  const { written, skeleton, plan, transcript } = filesOf(scenario);
  const ledger = (written ?? skeleton).markdown;

  // dsh-auto-memory 2.2: four layers, each cut by position, and the whole cut at 18,000 characters.
  const messages = scenario.chat.filter((item) => item.role !== "tool").slice(-20);
  const fixed = [
    `${OPENINGS.continued}\n${plan.markdown.slice(0, 3000)}`,
    ledger.slice(0, 8000),
    messages.map(({ role, text }) => `${role}: ${text.slice(0, 700)}`).join("\n"),
    `Transcript: ${path}`,
  ].join("\n\n").slice(0, 18_000);

  const layered = anchorTable(
    { occasion: "continued", written, skeleton, plan, transcript: path, budget: CARRY_TOKENS },
    { written: written && anchorsOf(written), skeleton: anchorsOf(skeleton) },
    [],
  );
  const expansions = [...layered.matchAll(/h_[0-9a-f]{8}/g)]
    .flatMap(([id]) => [written, skeleton, plan].map((document) => document && expandIn(document, id)));
  const offered = (text: string) => text.includes(path) ? transcript.markdown : "";
  return {
    "fixed cut": { injected: fixed, reachable: offered(fixed) },
    "read everything": {
      injected: [OPENINGS.continued, plan.markdown, ledger, transcript.markdown].join("\n\n"),
      reachable: "",
    },
    "layered": { injected: layered, reachable: [...expansions, offered(layered)].join("\n") },
  };
}
