import type { ValuePath } from "./locate.ts";
import { isMapping, type Patch, type Row } from "./patch.ts";

/** A place in one of the layers. */
export interface Origin {
  /** The index of the layer. */
  readonly layer: number;
  /** The place in that layer's patch. */
  readonly path: ValuePath;
}

/** An entry that DSH passes over with no more than a hidden warning. */
export interface SkippedEntry extends Origin {
  /** Why it has no effect. */
  readonly reason: "no-id" | "unknown-id" | "not-a-group" | "other-name";
}

/** The plugin tree that some layers add up to. */
export interface Composition {
  /** The top-level rows, as `dsh --dump-config` prints them. */
  readonly rows: readonly Row[];
  /** The entries that had no effect. */
  readonly skipped: readonly SkippedEntry[];
  /** Where a row was inserted or, given a key, where that key was last set. */
  originOf(row: Row, key?: string): Origin;
}

type LooseRow = Record<string, unknown>;

/**
 * Applies layers in order, the last winning, exactly as DSH does. The layers are left unchanged.
 * What DSH would crash on (an `insert` that is no list, a row that is no mapping) is left out.
 */
export function composeLayers(layers: readonly Patch[]): Composition {
  const rows: unknown[] = [];
  const skipped: SkippedEntry[] = [];
  const byId = new Map<unknown, LooseRow>();
  const inserted = new Map<unknown, Origin>();
  const replaced = new Map<unknown, Map<string, Origin>>();

  const admit = (list: unknown, layer: number, path: ValuePath, addressable: boolean): LooseRow[] =>
    (Array.isArray(list) ? list : []).flatMap((source, index) => {
      if (!isMapping(source)) return [];
      const row = { ...source };
      inserted.set(row, { layer, path: [...path, index] });
      if (addressable && row.id) byId.set(row.id, row);
      if (holdsRows(row)) row.config = admit(row.config, layer, [...path, index, "config"], addressable);
      return [row];
    });

  const apply = (entry: LooseRow, layer: number, index: number): SkippedEntry["reason"] | undefined => {
    const { id, insert, name, ...keys } = entry;
    const target = byId.get(id);
    if (!insert && !id) return "no-id";
    if (id && !target) return "unknown-id";
    if (insert) {
      if (target && !target.group) return "not-a-group";
      if (target && !Array.isArray(target.config)) target.config = [];
      const siblings = (target?.config ?? rows) as unknown[];
      for (const row of admit(insert, layer, [index, "insert"], true)) siblings.push(row);
    } else if (target) {
      if (name && name !== target.name) return "other-name";
      Object.assign(target, keys);
      // DSH does not index the rows of a replaced group, so later entries cannot reach them.
      if ("config" in keys && holdsRows(target)) target.config = admit(keys.config, layer, [index, "config"], false);
      const origins = replaced.get(target) ?? new Map<string, Origin>();
      for (const key of Object.keys(keys)) origins.set(key, { layer, path: [index, key] });
      replaced.set(target, origins);
    }
  };

  layers.forEach((patch, layer) =>
    patch.forEach((entry, index) => {
      const reason = apply({ ...entry }, layer, index);
      if (reason) skipped.push({ layer, path: [index], reason });
    })
  );

  return {
    rows: rows as Row[],
    skipped,
    originOf(row, key) {
      const origin = inserted.get(row) ?? { layer: 0, path: [] };
      if (key === undefined) return origin;
      return replaced.get(row)?.get(key) ?? { layer: origin.layer, path: [...origin.path, key] };
    },
  };
}

/** Gives the rows inside a group, and none for any other row. */
export function childrenOf(row: Row): readonly Row[] {
  return holdsRows(row) ? row.config as Row[] : [];
}

function holdsRows(row: { group?: unknown; config?: unknown }): boolean {
  return Boolean(row.group) && Array.isArray(row.config);
}
