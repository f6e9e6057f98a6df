import type { Span } from "../../manifest/locate.ts";

/** How many characters of a line a frame shows. A minified bundle is one line of megabytes. */
const WIDTH = 100;

/** Replaces the characters with which a file could drive the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]|[\u202A-\u202E\u2066-\u2069\uFEFF]/gu, " ");
}

/** The columns that a text takes in a terminal, where a Chinese character takes two. */
function widthOf(text: string): number {
  return [...text.replace(/[\p{Script=Han}\u3000-\u30FF\uFF01-\uFF60]/gu, "  ")].length;
}

/** A text's lines, for positions and code frames. */
export class Lines {
  readonly #text: string;
  readonly #starts: number[];

  constructor(text: string) {
    this.#text = text;
    this.#starts = [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (match) => match.index + match[0].length)];
  }

  /** The line and column of an offset, both from 1. */
  positionOf(offset: number): { line: number; column: number } {
    const index = this.#starts.findLastIndex((start) => start <= offset);
    const mark = Number(index === 0 && offset > 0 && this.#text.startsWith("\uFEFF"));
    return { line: index + 1, column: offset - this.#starts[index] + 1 - mark };
  }

  /** The line of a span with one line on each side, and a mark under the span. */
  frame({ start, end }: Span): string {
    const { line } = this.positionOf(start);
    const column = start - this.#starts[line - 1];
    const from = column > WIDTH - 20 ? column - 30 : 0;
    const shown = (number: number): string => {
      const first = this.#starts[number - 1] + from;
      const last = Math.min(first + WIDTH, this.#starts[number] ?? Infinity);
      return printable(this.#text.slice(first, last).replace("\n", "")).trimEnd();
    };
    const gutter = (label: string, mark = " "): string => `${mark} ${label.padStart(String(line + 1).length)} | `;
    const near = (number: number): string[] =>
      from === 0 && number >= 1 && number <= this.#starts.length && shown(number)
        ? [gutter(`${number}`) + shown(number)]
        : [];
    const text = shown(line);
    const marked = text.slice(column - from, column - from + end - start);
    const marks = " ".repeat(widthOf(text.slice(0, column - from))) + "^".repeat(Math.max(1, widthOf(marked)));
    return [...near(line - 1), gutter(`${line}`, ">") + text, gutter("") + marks, ...near(line + 1)].join("\n");
  }
}
