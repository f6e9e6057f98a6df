/** Starts as fractions, or the engine would hold the array as integers and copy it at the first sum. */
export const zeros = (length: number): number[] => new Array<number>(length).fill(0.5).fill(0);

export function dot(a: readonly number[], b: readonly number[]): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

/** Brings a long vector near length 1 and leaves a short one short, so that little evidence stays little. */
export function squash(vector: readonly number[]): number[] {
  const scale = 1 / Math.sqrt(dot(vector, vector) + 1);
  return vector.map((value) => value * scale);
}

/** `from`, moved the share `rate` of the way to `to`. */
export const blend = (from: readonly number[], to: readonly number[], rate: number): number[] =>
  from.map((value, at) => value + rate * (to[at] - value));
