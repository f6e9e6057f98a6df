import {
  type HostScope,
  messageOf,
  openSettings,
  openStore,
  type Settings as StoredSettings,
  type Store,
  type StoreScope,
} from "dsh-tenon/host";
import * as z from "zod";
import type { Marks } from "../domain/card.ts";
import { operationNamed } from "../domain/judge/operation.ts";
import { DEFAULT_SETTINGS, readSettings, type Settings } from "../domain/settings.ts";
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
export function openMarks(ctx: StoreScope): Store<Marks> {
  const schema = z.object({ pins: byTurn(Parent), verdicts: byTurn(Verdict) });
  return openStore<Marks>(ctx, { name: "marks", version: 1, schema, initial: () => ({ pins: {}, verdicts: {} }) });
}

/** Settings that cannot be read cost the user those settings, and not the map. A change tries the file again. */
export async function openMapSettings(ctx: StoreScope & Pick<HostScope, "notify">): Promise<StoredSettings<Settings>> {
  const schema = z.looseObject({}).transform(readSettings);
  const open = () => openSettings(ctx, { name: SETTINGS_TOPIC, version: 1, schema });
  let opened = await open().catch((error) => {
    ctx.tell({
      en: `The map's settings could not be read, so the defaults apply. ${messageOf(error)}`,
      zh: `无法读取导图的设置，暂用默认值。${messageOf(error)}`,
    }, { isError: true });
    return undefined;
  });
  return {
    get: () => opened?.get() ?? DEFAULT_SETTINGS,
    update: async (fields) => await (opened ??= await open()).update(fields),
  };
}
