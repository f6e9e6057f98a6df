import * as z from "zod";
import { parseHours } from "./hours.ts";
import { RANGES } from "./ranges.ts";

const within = ({ least, most }: { least: number; most: number }) => z.int().min(least).max(most);
const Hours = z.string().refine(parseHours, { error: 'expected hours such as "22:00-08:00"' });

/** The default size of the anchor table, in tokens. */
export const CARRY_TOKENS = 1200;

export const HandoffSettings = z.object({
  /** Whether the watermark and the anchors after a compaction are on. `/continue` works either way. */
  enabled: z.boolean().default(true),
  carryTokens: within(RANGES.carryTokens).default(CARRY_TOKENS),
  /** How long a hand-over waits for the model's ledger. 0 never asks for one. */
  ledgerSeconds: within(RANGES.ledgerSeconds).default(60),
  reminders: z.enum(["weak", "instruction", "graded"]).default("weak"),
  unattendedMode: z.boolean().default(false),
  /** Whether the hours, the absence of a page and `awayMinutes` can make a run unattended. */
  unattendedAuto: z.boolean().default(false),
  unattendedAutoHours: z.array(Hours).max(24).default(["22:00-08:00"]),
  /** 0 turns away detection off. */
  awayMinutes: within(RANGES.awayMinutes).default(60),
});
export type HandoffSettings = z.infer<typeof HandoffSettings>;
