/** A request that cannot be met as it stands. The message names the cause and the mend. */
export class Refusal extends Error {
  /** The name by which a command knows that its input is at fault. It also survives the way out of a worker. */
  override readonly name = "InputError";
}

export function isRefusal(error: unknown): error is Error {
  return (error as Error | undefined)?.name === "InputError";
}

/** In characters. */
export const LIMITS = { query: 10_000, entry: 50_000, file: 500_000 } as const;

/** Refuses text that is empty or too long. */
export function checkText(what: string, text: string, limit: number): void {
  if (!text.trim()) throw new Refusal(`The ${what} is empty`);
  if (text.length > limit) throw new Refusal(`The ${what} has ${text.length} characters: shorten it to ${limit}`);
}
