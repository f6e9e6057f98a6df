/** Scripts that are written without spaces, or nearly so, as the body of a character class. */
export const DENSE = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}ー";

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/** At most `length` characters, ending in an ellipsis if any were dropped; cut between words where one is near. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  const kept = text.slice(0, Math.max(0, length - 1)).replace(/[\ud800-\udbff]$/, "");
  const space = /\w/.test(text[kept.length]) ? kept.lastIndexOf(" ") : -1;
  return (space > 0 && space > length - 16 ? kept.slice(0, space) : kept).trimEnd() + "…";
}

/** Sentences and lines, each with the mark and the white space that end it, so that they join to the text again. */
export function sentencesOf(text: string): string[] {
  return text.split(
    /(?<=[\n。！？；])(?![\n。！？；”」』）)])|(?<=[.!?] )(?<!\b(?:e\.g|i\.e|vs|Mrs?|Ms|Dr|\d{1,2})\. )/,
  );
}
