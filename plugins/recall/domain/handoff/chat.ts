import { stripVTControlCharacters } from "node:util";
import type { TurnPart } from "dsh-tenon/session";
import { redact } from "../secrets.ts";

/** What was said or done in a chat. Injected context and reasoning are not part of it. */
export type ChatItem = { role: "user" | "assistant"; text: string } | ToolItem;

export interface ToolItem {
  role: "tool";
  name: string;
  /** The arguments, as JSON text that may be malformed. */
  input: string;
  text: string;
  failed: boolean;
}

/** DSH's shell tools report a failed command as a successful call whose last line says so. */
const SHELL_FAILURE = /\[(?:exit code: -?[1-9]\d*|(?:shell )?killed by signal: \w+|timed out after \d+ms)\]\s*$/;

/** One part of a turn as a chat item, with its secrets redacted before anything can cut them in two. */
export function itemOf(part: TurnPart): ChatItem | undefined {
  if (part.kind === "question" || part.kind === "steering") return { role: "user", text: redact(part.text) };
  if (part.kind === "answer") return { role: "assistant", text: redact(part.text) };
  if (part.kind !== "tool" || !part.result) return undefined;
  const { isError } = part.result;
  const text = stripVTControlCharacters(part.result.text);
  const failed = isError || SHELL_FAILURE.test(text.slice(-80));
  return { role: "tool", name: part.name, input: redactInput(part.arguments), text: redact(text), failed };
}

/** Value by value, since JSON's escapes would hide where a secret starts, and then whole, for the names. */
function redactInput(input: string): string {
  return redact(
    JSON.stringify(argumentsOf({ input }), (_, value) => typeof value === "string" ? redact(value) : value),
  );
}

/** A call's arguments. Malformed ones are given whole, as `input`. */
export function argumentsOf({ input }: Pick<ToolItem, "input">): Record<string, unknown> {
  try {
    return { ...JSON.parse(input) };
  } catch {
    return { input };
  }
}
