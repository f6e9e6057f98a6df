function backticksFor(text: string, atLeast: number): string {
  return "`".repeat(Math.max(atLeast, ...text.match(/`+/g)?.map((run) => run.length + 1) ?? []));
}

/** Inline code. */
export function code(text: string): string {
  const ticks = backticksFor(text, 1);
  return `${ticks} ${text} ${ticks}`;
}

/** Text that stays text. */
export function plain(text: string): string {
  return text.replace(/[\\*_[\]<&#~]/g, "\\$&");
}

/** A sentence of the source in which backticks mark code and all else is text. */
export function prose(text: string): string {
  return text.split(/(`[^`]+`)/).map((piece, index) => index % 2 ? piece : plain(piece)).join("");
}

export function fence(language: string, text: string, title?: string): string {
  const ticks = backticksFor(text, 3);
  return `${ticks}${language}${title ? ` title="${title}"` : ""}\n${text.trimEnd()}\n${ticks}`;
}

/** A table without its empty columns; nothing if it has no rows. */
export function table(heads: string[], rows: string[][]): string {
  if (rows.length === 0) return "";
  const columns = [...heads.keys()].filter((column) => rows.some((row) => row[column]));
  const line = (row: string[]): string =>
    `| ${columns.map((column) => row[column].replaceAll("|", "\\|").replaceAll("\n", " ")).join(" | ")} |`;
  return [heads, heads.map(() => "---"), ...rows].map(line).join("\n");
}

/** Joins blocks, and drops the empty ones. */
export function blocks(...parts: (string | undefined | false)[]): string {
  return parts.filter(Boolean).join("\n\n");
}

/** The language of a fence that holds this file. */
export function languageOf(file: string): string {
  return file.split(".").at(-1)!;
}
