import { isJs, isMapping } from "../../manifest/patch.ts";
import { type Link, Outside } from "./outside.ts";
import type { Run } from "./run.ts";
import { List, Obj, UNKNOWN, type Value } from "./values.ts";

/** A way in which a row's config fails the plugin's schema. */
export interface Refusal {
  readonly path: readonly string[];
  readonly reason: string;
}

/** What is known of a value from a patch. */
export function fromPatch(value: unknown, run: Run): Value {
  if (isJs(value)) return UNKNOWN;
  if (Array.isArray(value)) return new List(run, value.map((item) => fromPatch(item, run)));
  if (!isMapping(value)) return value as Value;
  return Obj.of(run, Object.fromEntries(Object.entries(value).map(([key, item]) => [key, fromPatch(item, run)])));
}

const SCALARS: Record<string, string> = { string: "string", number: "number", natural: "number", boolean: "boolean" };

/** Steps of a chain that change neither what is accepted nor what comes out of a value that fits. */
const NEUTRAL = /^(description|describe|comment|role|min|max|step|int|positive|nonnegative|hidden|i18n|link|pattern)$/;

/**
 * What a schemastery or zod schema makes of a config: the value that `apply` gets, as far as the chain of calls
 * tells. Anything else about a schema, and any other library, gives an unknown value and no refusal.
 */
export function applySchema(schema: Value, given: unknown, run: Run, refusals: Refusal[], path: string[] = []): Value {
  run.spend(1);
  if (!(schema instanceof Outside) || isJs(given) || path.length > 8) return UNKNOWN;
  const [base, ...steps] = schema.links.filter((link): link is Required<Link> => link.args !== undefined);
  const zod = schema.module.startsWith("zod");
  const step = (name: string): Required<Link> | undefined => steps.find((link) => link.name === name);
  const understood = steps.every(({ name }) =>
    NEUTRAL.test(name) || ["default", "required", "optional"].includes(name)
  );
  if (!base || !understood || schema.links.some(({ name }) => name === "coerce")) return UNKNOWN;
  const refuse = (reason: string): Value => (refusals.push({ path, reason }), UNKNOWN);

  if (given === undefined || (given === null && !zod)) {
    const required = zod
      ? !step("optional") && !step("default") && (base.name in SCALARS || base.name === "object")
      : step("required") && (step("required")?.args[0] ?? true) === true;
    if (required) return refuse("is required");
    const fallback = step("default")?.args[0];
    if (step("default")) return fallback instanceof Obj ? UNKNOWN : fallback;
    if (base.name in SCALARS || step("optional")) return undefined;
    if (base.name !== "object") return UNKNOWN;
  } else if (base.name in SCALARS) {
    const type: string = typeof given;
    return type === SCALARS[base.name] ? given as Value : refuse(`must be a ${SCALARS[base.name]}`);
  }
  if (base.name === "array" && !Array.isArray(given)) return refuse("must be a list");
  const [fields] = base.args;
  if (base.name !== "object" || !(fields instanceof Obj)) return UNKNOWN;
  const values = given ?? {};
  if (!isMapping(values)) return refuse("must be a mapping");
  const config = Object.assign(new Obj(run), { open: true });
  for (const key of fields.keys()) {
    config.define(key, applySchema(fields.peek(key), values[key], run, refusals, [...path, key]));
  }
  return config;
}
