/** The DSH version that the table is held against. What it says of later ones comes from their source, untested. */
export const PINNED_DSH = "0.1.0-rc.8";

/** The DSH versions that have something. With neither bound, every known version has it. */
export interface Availability {
  /** The first version known to have it. */
  readonly since?: string;
  /** The first version without it. */
  readonly until?: string;
  /** What to use where it is missing. */
  readonly instead?: string;
}

/** Carries a type through the table. It holds nothing at run time. */
export interface Typed<T> {
  /** Never set. */
  readonly type?: T;
}

/** The type that a table entry carries. */
export type TypeOf<Entry> = Entry extends { readonly type?: unknown } ? Required<Entry>["type"] : never;

/** The names in a table that every known DSH version has. */
export type InEveryVersion<Table> = {
  [Name in keyof Table]: Table[Name] extends { since: string } | { until: string } | { canBeOff: true } ? never : Name;
}[keyof Table];

/** A service's row in the table. */
export interface ServiceEntry extends Availability, Typed<unknown> {
  /** `false` where DSH declares the service but the web profile does not mount it, so waiting for it never ends. */
  readonly mounted?: false;
  /** `true` where a user can switch the service off, so that a plugin must not wait for it. */
  readonly canBeOff?: true;
  /** Members that only some versions have. */
  readonly members?: Readonly<Record<string, Availability>>;
}

/** A service that the table names but does not describe. Describe it in `CustomHostServices` or `CustomClientServices`. */
export type Undescribed = Typed<object>;

export const typed = <T>(): Typed<T> => ({});
export const named: Undescribed = {};
