import type { VNode } from "preact";
import { splitAtHits } from "../domain/search.ts";

/** A text with the words of a search marked. */
export function MarkedText({ text, query }: { text: string; query: string }): VNode {
  return <>{splitAtHits(text, query).map((piece, index) => index % 2 ? <mark key={index}>{piece}</mark> : piece)}</>;
}
