import { h, type VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Prose } from "../../domain/markdown.ts";
import { MarkedText } from "../marked-text.tsx";

export function Markdown({ prose, query }: { prose: readonly Prose[]; query: string }): VNode {
  const draw = (part: Prose): VNode<object> =>
    typeof part === "string"
      ? <MarkedText text={part} query={query} />
      : h(part.tag, { ...part.attributes }, part.children.map(draw));
  return useMemo(() => <div class="tm-markdown">{prose.map(draw)}</div>, [prose, query]);
}
