import { sentencesOf, sizeOf } from "./text.ts";

/** Cuts text into even pieces of about `size` tokens, between sentences where it can. Nothing is dropped. */
export function chunksOf(text: string, size: number): string[] {
  const total = sizeOf(text);
  const even = total / Math.ceil(total / size);
  const longest = new RegExp(`[^]{1,${size}}`, "gu");
  const chunks = [""];
  let filled = 0;
  for (const sentence of sentencesOf(text)) {
    for (const piece of sizeOf(sentence) > size ? sentence.match(longest) ?? [] : [sentence]) {
      if (filled + sizeOf(piece) / 2 > even * chunks.length && chunks.at(-1)) chunks.push("");
      chunks[chunks.length - 1] += piece;
      filled += sizeOf(piece);
    }
  }
  return chunks.map((chunk) => chunk.trim()).filter(Boolean);
}
