import { AssertionError } from "node:assert";
import { setTimeout as sleep } from "node:timers/promises";

/** How long {@link eventually} keeps trying. */
export interface EventuallyOptions {
  /** Milliseconds before giving up. The default, 15,000, holds on a busy machine. */
  timeout?: number;
}

/**
 * Repeats an assertion until it holds, and gives its result.
 * When time runs out it throws the last `AssertionError`, so the test fails on what was wrong, not on a time-out.
 */
export async function eventually<T>(
  assertion: () => T | Promise<T>,
  { timeout = 15_000 }: EventuallyOptions = {},
): Promise<T> {
  const deadline = performance.now() + timeout;
  let failedAssertion: AssertionError | undefined;
  for (let pause = 10;; pause = Math.min(pause * 1.5, 200)) {
    try {
      return await assertion();
    } catch (error) {
      if (error instanceof AssertionError) failedAssertion = error;
      if (performance.now() >= deadline) throw failedAssertion ?? error;
    }
    await sleep(pause);
  }
}
