/** Where a bug comes from. Only an incident is historical. */
export type Origin =
  /** It happened to someone, and `link` is the report. */
  | { kind: "incident"; link: string }
  /** It has not been seen; the check guards against it. */
  | { kind: "guard"; link?: string }
  /** Another project is known to have it still. */
  | { kind: "open fault"; link?: string };

/** One change to a copy of the project. `file` is a path from the project's root, with forward slashes. */
export type Edit =
  /** Replaces text that occurs exactly once in the file. */
  | { file: string; find: string; replace: string }
  /** Adds a file that does not exist yet. */
  | { file: string; create: string }
  /** Deletes a file. */
  | { file: string; remove: true };

/** Names one check of one gate. */
export interface CheckName {
  /** The gate, such as `unit`, `slow`, `host` or `page`. */
  gate: string;
  /** The check. In a test gate it is `<file> > <top-level describe>`. */
  check: string;
}

/** A bug to put back, and the check that must notice it. */
export interface Mutation {
  /** One sentence: the bug, and what the user saw. */
  story: string;
  /** Where the bug comes from. */
  origin: Origin;
  /** The changes that put the bug back, applied in order. */
  edits: readonly [Edit, ...Edit[]];
  /** The check that must fail on an assertion. */
  killedBy: CheckName;
}

/** Gives types to a mutation case: the default export of `mutations/<subject>/<id>.ts`. */
export function defineMutation(mutation: Mutation): Mutation {
  return mutation;
}

type Untrusted = Record<string, unknown> | null | undefined;

const isText = (value: unknown): value is string => typeof value === "string" && value !== "";

function isEdit(edit: Untrusted): boolean {
  if (!isText(edit?.file)) return false;
  return (isText(edit.find) && typeof edit.replace === "string") || typeof edit.create === "string" ||
    edit.remove === true;
}

/** Cases run without a type check, so their shape is checked when they load. */
export function assertMutation(value: unknown): asserts value is Mutation {
  const { story, origin, edits, killedBy } = (value ?? {}) as Record<string, Untrusted>;
  const demands: [boolean, string][] = [
    [typeof value === "object", "its default export must be defineMutation({ … })"],
    [isText(story), '"story" must be a sentence'],
    [
      ["incident", "guard", "open fault"].includes(String(origin?.kind)),
      '"origin.kind" must be "incident", "guard" or "open fault"',
    ],
    [
      origin?.link === undefined ? origin?.kind !== "incident" : /^https?:\/\//.test(String(origin.link)),
      '"origin.link" must be the web address of the report',
    ],
    [
      Array.isArray(edits) && edits.length > 0 && edits.every(isEdit),
      '"edits" must list { file, find, replace }, { file, create } or { file, remove: true }',
    ],
    [isText(killedBy?.gate) && isText(killedBy.check), '"killedBy" must be { gate, check }'],
  ];
  const unmet = demands.find(([met]) => !met);
  if (unmet) throw new TypeError(unmet[1]);
}
