/** The most characters in a search. */
export const QUERY_LIMIT = 200;

const sourcesOf = (query: string): string[] =>
  (query.match(/\S+/g) ?? []).map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));

/** A test of whether every word of a query occurs in one of some texts, in any letter case. */
export function matcher(query: string): (...texts: string[]) => boolean {
  const words = sourcesOf(query).map((source) => new RegExp(source, "i"));
  return (...texts) => words.length > 0 && words.every((word) => texts.some((text) => word.test(text)));
}

/** A text in pieces, of which those at odd places are words of the query. */
export function splitAtHits(text: string, query: string): string[] {
  const sources = sourcesOf(query).sort((a, b) => b.length - a.length);
  return sources.length ? text.split(new RegExp(`(${sources.join("|")})`, "i")) : [text];
}
