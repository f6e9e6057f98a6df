import type { Problem } from "./problems.ts";

/** A line that must not compile. */
export interface Refusal {
  id: string;
  file: string;
  line: number;
  /** What the compiler's message must contain. */
  text: string;
}

const MARKER = /^\s*(?:\/\/|\{\/\*)\s*@refused ([^\s:]+): (.+?)(?:\s*\*\/\})?\s*$/;

/** Reads the `// @refused <id>: <text>` markers of a file. Each is about the next line that is no comment. */
export function refusalsIn(file: string, source: string): Refusal[] {
  const lines = source.split("\n");
  return lines.flatMap((text, index) => {
    const marker = MARKER.exec(text);
    if (!marker) return [];
    const target = lines.findIndex((line, at) => at > index && !/^\s*(\/\/|\{\/\*)/.test(line));
    return [{ id: marker[1], file, line: target + 1, text: marker[2] }];
  });
}

const isAbout = (refusal: Refusal, { file, line }: Problem): boolean => file === refusal.file && line === refusal.line;

/** What is wrong with a refusal, given the compiler's errors: nothing, if its line fails with its text. */
export function unmet(refusal: Refusal, errors: readonly Problem[]): Problem[] {
  const messages = errors.filter((error) => isAbout(refusal, error)).map(({ message }) => message);
  if (messages.some((message) => message.includes(refusal.text))) return [];
  const found = messages.length === 0 ? "compiles" : `fails with another message:\n${messages.join("\n")}`;
  return [{ file: refusal.file, line: refusal.line, message: `must be refused with "${refusal.text}", but ${found}` }];
}

/** The errors on lines that should compile. */
export function unexpected(refusals: readonly Refusal[], errors: readonly Problem[]): Problem[] {
  return errors.filter((error) => !refusals.some((refusal) => isAbout(refusal, error)));
}
