import { mkdir } from "node:fs/promises";
import { SetupError } from "../errors.ts";

const STALE_MS = 10_000;

/** Takes a lasting folder for this process, since two DSHs on one home corrupt its logs. Gives the release. */
export async function claimFolder(folder: string): Promise<() => Promise<void>> {
  await mkdir(folder, { recursive: true });
  // @ts-types="@types/proper-lockfile"
  const { default: lockfile } = await import("proper-lockfile");
  // Waiting out the claim of a killed process takes this long. A laptop's sleep must not count as losing it.
  const retries = { retries: 12, factor: 1, minTimeout: STALE_MS / 10 };
  try {
    return await lockfile.lock(folder, { stale: STALE_MS, update: 2000, retries, onCompromised() {} });
  } catch (cause) {
    throw new SetupError(`Cannot use "${folder}": another private DSH is running there; stop it first`, { cause });
  }
}
