import { InvalidArgumentError } from "commander";

/** A commander parser for a whole number in a range. */
export function wholeNumber({ min, max }: { min: number; max: number }): (given: string) => number {
  return (given) => {
    if (/^\d+$/.test(given.trim()) && Number(given) >= min && Number(given) <= max) return Number(given);
    throw new InvalidArgumentError(`Expected a whole number from ${min} to ${max}.`);
  };
}
