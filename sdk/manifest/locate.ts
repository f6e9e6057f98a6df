import { isAlias, isMap, isNode, isScalar, isSeq, parseDocument } from "yaml";

/** The keys and indexes that lead from the top of a document to one value. */
export type ValuePath = readonly (string | number)[];

/** A stretch of text, in UTF-16 units. */
export interface Span {
  /** The first unit. */
  readonly start: number;
  /** The unit after the last. */
  readonly end: number;
}

/**
 * Parses a patch for positions only, and gives a function from a path to the text of its value.
 * A path that leads nowhere gives the last value on the way.
 */
export function locateInPatch(text: string): (path: ValuePath) => Span {
  const document = parseDocument(text, { schema: "failsafe", uniqueKeys: false, logLevel: "silent" });
  return (path) => {
    let node: unknown = document.contents;
    for (const step of path) {
      const parent = isAlias(node) ? node.resolve(document) : node;
      const child = isSeq(parent)
        ? parent.items[Number(step)]
        : isMap(parent)
        ? parent.items.find(({ key }) => isScalar(key) && key.value === String(step))?.value
        : undefined;
      if (!isNode(child)) break;
      node = child;
    }
    const [start, end] = (isNode(node) && node.range) || [0, 0];
    return { start, end };
  };
}
