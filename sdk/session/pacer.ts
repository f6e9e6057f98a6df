const SLICE_MS = 8;

/**
 * Keeps long work from stalling the event loop. Call the returned function often, and await what it returns:
 * nothing while the slice of 8 ms lasts, then a promise that lets other work run first.
 */
export function createPacer(): () => Promise<void> | undefined {
  let sliceEnd = performance.now() + SLICE_MS;
  return () => {
    if (performance.now() < sliceEnd) return undefined;
    return new Promise((resolve) => setTimeout(resolve)).then(() => {
      sliceEnd = performance.now() + SLICE_MS;
    });
  };
}
