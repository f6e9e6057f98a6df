import type { TurnPart } from "dsh-tenon/session";
import { oneLine } from "./text.ts";

/** One thing that happened in a turn, as a line of a list. */
export interface ModuleRow {
  readonly kind: TurnPart["kind"];
  readonly title: string;
}

const TITLE_LIMIT = 96;
/** The arguments that say most about a call, best first. */
const TELLING = ["command", "file_path", "filePath", "path", "pattern", "query", "url", "description", "prompt"];

function gistOf(json: string): string {
  try {
    const args = JSON.parse(json);
    if (typeof args !== "object" || Array.isArray(args)) return json;
    const telling = TELLING.map((name) => args[name]).find((value) => typeof value === "string" && value.trim());
    return telling ?? Object.keys(args).slice(0, 4).join(", ");
  } catch {
    // A model may write arguments that are no JSON.
    return json;
  }
}

export function rowOf(part: TurnPart): ModuleRow {
  const text = part.kind === "tool" ? [part.name, gistOf(part.arguments)].filter(Boolean).join(" · ") : part.text;
  return { kind: part.kind, title: oneLine(text, TITLE_LIMIT) };
}

export function textOfPart(part: TurnPart): string {
  return part.kind === "tool" ? [part.arguments, part.result?.text].filter(Boolean).join("\n\n") : part.text;
}
