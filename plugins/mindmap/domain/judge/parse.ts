import type { Fragment } from "./fragment.ts";
import { MARKER_PATTERN, type Operation, operationNamed } from "./operation.ts";

export type ParseFailure = "empty" | "no-fragment" | "no-nodes" | "no-operation";

export type Parsed = ({ readonly ok: true } & Fragment) | { readonly ok: false; readonly failure: ParseFailure };

interface Found {
  readonly operation: Operation | undefined;
  readonly path: readonly string[];
}

/** Several times what the largest token limit lets a model write. */
const REPLY_LIMIT = 32_000;
const LABEL_LIMIT = 400;

const MARKER = new RegExp(MARKER_PATTERN, "gi");
const TRAILING_MARKER = new RegExp(`(?:${MARKER_PATTERN})$`, "i");
const ITEM = /^([ \t\u3000]*)(?:[-*+]|\d{1,3}[.)])[ \t]+(\S.*)$/;
const JSON_TOKEN = /"(?:[^"\\\n]|\\.)*"?|[{}]/g;

function cleanLabel(raw: string): string {
  return raw.slice(0, LABEL_LIMIT).replace(/`|\*\*/g, "").replace(/\s+/g, " ").trim()
    .replace(/^[[【][^\]】]*[\]】] ?(?=\S)/, "").replace(TRAILING_MARKER, "").replace(/ ?[:：]? ?$/, "");
}

function operationsIn(text: string): Operation[] {
  return [...new Set(Array.from(text.matchAll(MARKER), ([marker]) => operationNamed(marker)!))];
}

/** The only operation that a text mentions. Between two, nothing is guessed. */
function soleOperationIn(text: string): Operation | undefined {
  const operations = operationsIn(text);
  return operations.length === 1 ? operations[0] : undefined;
}

/** Whether a line is a marker and decoration, with no sentence round it. */
function isMarkerLine(line: string): boolean {
  return soleOperationIn(line) !== undefined && !/[\p{L}\p{N}]/u.test(line.replace(MARKER, ""));
}

/** The labels from the top of the first list in `lines` down to its last item. */
function pathOfList(lines: readonly string[]): string[] {
  const open: { indent: number; label: string }[] = [];
  for (const line of lines) {
    const [, space, text] = ITEM.exec(line) ?? [];
    if (!text && open.length > 0) break;
    const label = cleanLabel(text ?? "");
    if (!label) continue;
    const indent = space.replaceAll("\t", "    ").length;
    while (open.length > 0 && open.at(-1)!.indent >= indent) open.pop();
    open.push({ indent, label });
  }
  return open.map(({ label }) => label);
}

/** A marker on a line of its own, with the list right under it. The last wins: a model may correct itself. */
function readHeadedList(lines: readonly string[]): Found | undefined {
  const head = lines.findLastIndex((line, at) => isMarkerLine(line) && ITEM.test(lines[at + 1] ?? ""));
  return head < 0 ? undefined : { operation: soleOperationIn(lines[head]), path: pathOfList(lines.slice(head + 1)) };
}

/** A list whose marker sits in the sentence above it, in its first item, or is the only one in the reply. */
function readLooseList(lines: readonly string[]): Found {
  const first = lines.findIndex((line) => ITEM.test(line));
  const above = lines[first - 1] ?? "";
  const endsAbove = above.slice(-LABEL_LIMIT).replace(/[\s:：。.*`]+$/, "").match(TRAILING_MARKER)?.[0] ?? above;
  const operation = soleOperationIn(lines[first] ?? "") ?? soleOperationIn(endsAbove) ??
    soleOperationIn(lines.join("\n"));
  return { operation, path: pathOfList(lines) };
}

/** Each outermost `{…}` of a text that is valid JSON. */
function* objectsIn(text: string): Generator<Record<string, unknown>> {
  let depth = 0;
  let start = 0;
  for (const { 0: token, index } of text.matchAll(JSON_TOKEN)) {
    if (token === "{" && depth++ === 0) start = index;
    if (token !== "}" || depth === 0 || --depth > 0) continue;
    try {
      yield JSON.parse(text.slice(start, index + 1));
    } catch {
      // Braces in prose.
    }
  }
}

function readJson(text: string): Found | undefined {
  for (const object of objectsIn(text)) {
    const name = object.operation ?? object.op ?? object.type;
    const labels = object.path ?? object.labels ?? object.nodes ?? object.label ?? object.node;
    if (name === undefined && labels === undefined) continue;
    const path = [labels].flat()
      .map((entry) => typeof entry === "string" ? entry : (entry as { label?: unknown } | null)?.label)
      .filter((label) => typeof label === "string").map(cleanLabel).filter(Boolean);
    return { operation: typeof name === "string" ? operationNamed(name) : undefined, path };
  }
}

/** Reads a model's reply in either form. What cannot be read is named, never guessed at. */
export function parseFragment(reply: string): Parsed {
  const text = reply.trim().slice(0, REPLY_LIMIT);
  if (!text) return { ok: false, failure: "empty" };
  const lines = text.split(/\r\n?|\n/).filter((line) => line.trim() && !/^\s*(?:```|~~~)/.test(line));
  const { operation, path } = readHeadedList(lines) ?? readJson(text) ?? readLooseList(lines);
  if (operation && path.length > 0) return { ok: true, operation, path };
  return { ok: false, failure: operation ? "no-nodes" : path.length > 0 ? "no-operation" : "no-fragment" };
}
