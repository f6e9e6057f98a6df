/** A `!!js` value: an expression that DSH evaluates at boot, with the row's context in scope. */
export interface JsExpression {
  /** The expression's source, under the key that DSH's loader looks for. */
  readonly __jsExpr: string;
}

/** Anything that a patch file can hold. */
export type PatchValue =
  | string
  | number
  | boolean
  | null
  | JsExpression
  | readonly PatchValue[]
  | { readonly [key: string]: PatchValue | undefined };

/** The keys of a row that a later layer may replace. */
export interface RowOptions {
  /** Handed to the plugin. A later layer replaces it whole, so defaults belong in code. */
  readonly config?: PatchValue;
  /** Keeps the row from loading. */
  readonly disabled?: boolean | JsExpression;
  /** Services to wait for besides the plugin's own, so that `!!js` can read them. */
  readonly inject?: readonly string[] | { readonly [service: string]: PatchValue };
  /** Services that this row keeps to itself (`true`) or shares with rows of the same label. */
  readonly isolate?: { readonly [service: string]: true | string };
  /** Configuration that services see when this row calls them. */
  readonly intercept?: { readonly [service: string]: PatchValue };
}

/** A row that mounts one plugin. */
export interface PluginRow extends RowOptions {
  /** Unique among all rows of a profile. The package name is the safe choice. */
  readonly id?: string;
  /** The module to import, as seen from the profile's folder. */
  readonly name: string;
  /** Only a {@link GroupRow} sets this. */
  readonly group?: false;
}

/** A row that holds other rows. */
export interface GroupRow extends Omit<RowOptions, "config"> {
  /** Unique among all rows of a profile. */
  readonly id?: string;
  /** The plugin that mounts the rows, usually `cordis:group`. */
  readonly name: string;
  /** Marks the row as a group. */
  readonly group: true;
  /** The rows inside. */
  readonly config: readonly Row[];
}

/** One node of DSH's plugin tree. */
export type Row = PluginRow | GroupRow;

/** Appends rows to the tree. */
export interface Insert {
  /** The group to append to; the top level when left out. */
  readonly id?: string;
  /** The rows to append. */
  readonly insert: readonly Row[];
}

/** Replaces keys of a row that an earlier layer inserted. */
export interface Override extends RowOptions {
  /** The row to change. */
  readonly id: string;
  /** A guard, not a new value: DSH skips the entry unless the row has this name. */
  readonly name?: string;
  /** Only an {@link Insert} sets this. */
  readonly insert?: undefined;
}

/** One entry of a patch file. */
export type PatchEntry = Insert | Override;

/** The content of a `cordis.patch.yml`. */
export type Patch = readonly PatchEntry[];

/** Makes a `!!js` value, as in `js("dshHomePath('notes')")`. */
export function js(expression: string): JsExpression {
  return { __jsExpr: expression };
}

/** Tells a `!!js` value from other values, as DSH's loader does. */
export function isJs(value: unknown): value is JsExpression {
  return typeof value === "object" && value !== null && "__jsExpr" in value;
}

/** Tells a mapping from a list, a scalar and null. */
export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
