/** Scripts that are written without spaces, or nearly so, as the body of a character class. */
export const DENSE = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}ー";

/** A terminal's colour code, as pasted output has them. */
export const COLOUR = /\p{Cc}\[[\d;]{0,20}m/gu;

export function oneLine(text: string): string {
  return text.replace(COLOUR, "").replace(/\s+/g, " ").trim();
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

/** Roughly the tokens that a model sees: a quarter for an ASCII character, three quarters for any other. */
export function sizeOf(text: string): number {
  let quarters = 0;
  for (let i = 0; i < text.length; i++) quarters += text.charCodeAt(i) < 128 ? 1 : 3;
  return quarters / 4;
}
