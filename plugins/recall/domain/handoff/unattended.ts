import { isWithin } from "./hours.ts";
import type { HandoffSettings } from "./settings.ts";

export interface Presence {
  now: Date;
  hasPage: boolean;
  /** When someone last typed or clicked in a page, in milliseconds since 1970. */
  lastInput: number;
}

export type UnattendedReason = "setting" | "hours" | "no-page" | "away";

/** Why nobody is taken to be watching, or undefined if somebody is. */
export function unattendedReason(settings: HandoffSettings, presence: Presence): UnattendedReason | undefined {
  const { now, hasPage, lastInput } = presence;
  if (settings.unattendedMode) return "setting";
  if (!settings.unattendedAuto) return undefined;
  if (settings.unattendedAutoHours.some((hours) => isWithin(hours, now))) return "hours";
  if (!hasPage) return "no-page";
  const isAway = settings.awayMinutes > 0 && now.getTime() - lastInput >= settings.awayMinutes * 60_000;
  return isAway ? "away" : undefined;
}
