/**
 * What a stock web profile of the pinned DSH holds, down to each member and export. The tables one folder up say
 * what changes between versions; this says what exactly is there. `stock.page.test.ts` holds it against a real boot,
 * and `survey.fixture.ts`, run as a script, writes it anew.
 *
 * @module
 */
import surveyed from "./stock.json" with { type: "json" };

type Names = readonly string[];

/** One half of a booted DSH. */
export interface StockHalf {
  /** Every service, with the module of the row that provides it and its members: `field` or `method()`. */
  readonly services: Readonly<Record<string, { readonly by?: string; readonly members: Names }>>;
  /** The properties of a context that need no `inject`. */
  readonly ambient: Names;
  /** Names that DSH has registered and nobody can register again, by kind. */
  readonly taken: Readonly<Record<string, Names>>;
}

/** A row of DSH's own. */
export interface StockRow {
  /** Its id. */
  readonly id: string;
  /** Its module. */
  readonly name: string;
  /** `true`, or a `!!js` expression. */
  readonly disabled?: unknown;
  /** The services that it waits for. */
  readonly inject: Names;
  /** The keys that its config must have. */
  readonly required: Names;
}

/** A booted DSH and its installation. */
export interface Stock {
  /** The host. */
  readonly host: StockHalf & { readonly rows: readonly StockRow[] };
  /** The page: `modules` gives the exports of all that `require` can reach, `seats` each slot's `key@priority`s. */
  readonly client: StockHalf & {
    readonly modules: Readonly<Record<string, Names>>;
    readonly seats: Readonly<Record<string, Names>>;
  };
  /** The exports of DSH's own packages, by package and subpath; null where they are not plain to read. */
  readonly packages: Readonly<Record<string, Readonly<Record<string, Names | null>>>>;
  /** Other packages that a plugin installed from a tarball can import without depending on them. */
  readonly libraries: Names;
  /** The functions of schemastery, as in `z.string()`, and the methods of its schemas, as in `.required()`. */
  readonly schemastery: { readonly builders: Names; readonly modifiers: Names };
  /** The event types that a session log may hold. */
  readonly logEvents: Names;
}

/** The pinned DSH, as surveyed. */
export const stock: Stock = surveyed;
