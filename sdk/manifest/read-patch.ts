// @ts-types="@types/js-yaml"
import { load, YAMLException } from "js-yaml";
import { isMapping, type Patch } from "./patch.ts";
import { patchSchema } from "./schema.ts";

/** How large a patch may be once its aliases are expanded. DSH's own two hold under 1,000 values. */
export const PATCH_LIMITS = { values: 100_000, depth: 64 } as const;

/** A patch file that DSH would refuse, or that is past {@link PATCH_LIMITS}. */
export class PatchError extends Error {
  override readonly name = "PatchError";
  /** `syntax`: not YAML. `shape`: not a list of mappings. `limit`: too large or too deep. */
  readonly kind: "syntax" | "shape" | "limit";
  /** Where in the text the fault is, in UTF-16 units. */
  readonly offset: number;

  /** Made by {@link readPatch}. */
  constructor(kind: PatchError["kind"], message: string, offset = 0) {
    super(message);
    this.kind = kind;
    this.offset = offset;
  }
}

/**
 * Reads a `cordis.patch.yml` with the parser and dialect of DSH, and throws a {@link PatchError} where DSH would.
 * Like DSH it looks no deeper than "a list of mappings"; `tenon check` judges the rest.
 */
export function readPatch(text: string): Patch {
  const value = parse(text);
  if (!Array.isArray(value)) {
    const found = value === undefined || value === null ? "empty" : isMapping(value) ? "a mapping" : "a single value";
    throw new PatchError("shape", `the file is ${found}, expected a list of entries`);
  }
  const stray = value.findIndex((entry) => !isMapping(entry));
  if (stray !== -1) throw new PatchError("shape", `entry ${stray + 1} is not a mapping`);
  refuseOversized(value);
  return value;
}

function parse(text: string): unknown {
  try {
    return load(text, { schema: patchSchema });
  } catch (error) {
    if (error instanceof RangeError) throw tooDeep();
    if (!(error instanceof YAMLException)) throw error;
    // js-yaml drops a byte order mark before it counts.
    const offset = (error.mark?.position ?? 0) + (text.startsWith("\uFEFF") ? 1 : 0);
    throw new PatchError("syntax", error.reason, Math.min(offset, text.length));
  }
}

/** Aliases share values, so a few lines can stand for billions, or for a cycle. */
function refuseOversized(patch: unknown): void {
  let values = 0;
  const visit = (value: unknown, depth: number): void => {
    if (++values > PATCH_LIMITS.values) {
      throw new PatchError("limit", `the file expands to more than ${PATCH_LIMITS.values} values`);
    }
    if (depth > PATCH_LIMITS.depth) throw tooDeep();
    if (typeof value === "object" && value !== null) {
      for (const child of Object.values(value)) visit(child, depth + 1);
    }
  };
  visit(patch, 0);
}

function tooDeep(): PatchError {
  return new PatchError("limit", `the file is nested more than ${PATCH_LIMITS.depth} levels deep`);
}
