import { stock } from "../contract/stock/mod.ts";
import { childrenOf, composeLayers, type Composition } from "../manifest/compose.ts";
import type { ValuePath } from "../manifest/locate.ts";
import { isJs, isMapping, type Patch, type Row } from "../manifest/patch.ts";
import { asText } from "./package/manifest.ts";

/** A row of the profile's tree once the package's patch is applied. */
export interface TreeRow {
  readonly row: Row;
  /** The row's module, unless it has no usable name. */
  readonly name: string | undefined;
  /** Whether the package's patch inserted it. */
  readonly own: boolean;
  /** Whether it loads; `undefined` where a `!!js` expression decides. */
  readonly enabled: boolean | undefined;
  /** Its group's rows, itself among them. */
  readonly siblings: readonly Row[];
  /** The services that it or a group above it waits for. */
  readonly inject: readonly string[];
  /** The services that it or a group above it keeps apart. */
  readonly isolated: readonly string[];
  /** Where the package's patch sets a key of the row, if it does. */
  pathOf(key?: string): ValuePath | undefined;
}

/** DSH's own rows as one layer, without those whose id `except` inserts. */
export function stockLayer(except: Patch = []): Patch {
  const inserted = new Set(composeLayers([except]).rows.map(({ id }) => id));
  const rows = stock.host.rows.filter(({ id }) => !inserted.has(id));
  return [{ insert: rows.map(({ id, name, disabled }) => ({ id, name, disabled })) }] as Patch;
}

const namesIn = (value: unknown): string[] =>
  Array.isArray(value) ? value.map(asText) : isMapping(value) ? Object.keys(value) : [];

/** Lays a patch between other layers, and lists every row of the result. */
export function composeAround(
  patch: Patch,
  before: readonly Patch[],
  after: readonly Patch[],
): { rows: TreeRow[]; skipped: Composition["skipped"] } {
  const layers = [...before, patch, ...after];
  const own = before.length;
  const { rows, skipped, originOf } = composeLayers(layers);
  const flatten = (siblings: readonly Row[], parent?: TreeRow): TreeRow[] =>
    siblings.flatMap((row) => {
      const self = isJs(row.disabled) ? undefined : !row.disabled;
      const above = parent ? parent.enabled : true;
      const listed: TreeRow = {
        row,
        siblings,
        name: typeof row.name === "string" && row.name !== "" ? row.name : undefined,
        own: originOf(row).layer === own,
        enabled: self === false || above === false ? false : self && above,
        inject: [...parent?.inject ?? [], ...namesIn(row.inject)],
        isolated: [...parent?.isolated ?? [], ...namesIn(row.isolate)],
        pathOf: (key) => originOf(row, key).layer === own ? originOf(row, key).path : undefined,
      };
      return [listed, ...flatten(childrenOf(row), listed)];
    });
  return { rows: flatten(rows), skipped: skipped.filter(({ layer }) => layer === own) };
}
