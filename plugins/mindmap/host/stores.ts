import { type HostScope, openSettings, openStore, type Settings as StoredSettings, type Store } from "dsh-tenon/host";
import * as z from "zod";
import type { Marks } from "../domain/card.ts";
import { operationNamed } from "../domain/judge/operation.ts";
import { readSettings, type Settings } from "../domain/settings.ts";
import { SETTINGS_TOPIC } from "../domain/topics.ts";

const Parent = z.int().min(1).nullable();

const Verdict = z.object({
  parent: Parent,
  operation: z.string().normalize("NFKC").transform(operationNamed).pipe(z.enum(["push", "sibling", "branch"])),
  label: z.string().catch(""),
  reason: z.enum(["judged", "branch-unmatched"]).catch("judged"),
});

/** Entries by turn number. One that is malformed is dropped, and does not take the others with it. */
function byTurn<Entry>(entry: z.ZodType<Entry>) {
  return z.record(z.string(), z.unknown()).default({}).transform((stored) => {
    const entries: Record<number, Entry> = {};
    for (const [turn, value] of Object.entries(stored)) {
      const parsed = entry.safeParse(value);
      if (parsed.success && /^[1-9]\d*$/.test(turn)) entries[Number(turn)] = parsed.data;
    }
    return entries;
  });
}

/** One document for each session that has pins or verdicts. */
export function openMarks(ctx: HostScope): Store<Marks> {
  const schema = z.object({ pins: byTurn(Parent), verdicts: byTurn(Verdict) });
  return openStore<Marks>(ctx, { name: "marks", version: 1, schema, initial: () => ({ pins: {}, verdicts: {} }) });
}

export function openMapSettings(ctx: HostScope): Promise<StoredSettings<Settings>> {
  return openSettings(ctx, { name: SETTINGS_TOPIC, version: 1, schema: z.looseObject({}).transform(readSettings) });
}
