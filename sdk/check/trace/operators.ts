import { Absent, isNullish, Obj, type Primitive, Thing, truthOf, typeOf, UNKNOWN, type Value } from "./values.ts";

/** Longer strings are forgotten, so that doubling one in a loop costs nothing. */
export const MAX_STRING = 100_000;

/** A known string, or nothing known once it is too long. */
export function bounded(value: Primitive): Value {
  return typeof value === "string" && value.length > MAX_STRING ? UNKNOWN : value;
}

function same(left: Value, right: Value, loose: boolean): boolean | undefined {
  if (loose && (isNullish(left) || isNullish(right))) return isNullish(left) && isNullish(right);
  if (!(left instanceof Thing) && !(right instanceof Thing)) return loose ? left == right : left === right;
  if (isNullish(left) ? isNullish(right) === false : isNullish(right) && isNullish(left) === false) return false;
  if (left instanceof Obj && right instanceof Obj) return left === right;
  if (loose || typeOf(left) === undefined || typeOf(right) === undefined) return undefined;
  return typeOf(left) !== typeOf(right) || left === null || right === null ? false : undefined;
}

const ARITHMETIC: Record<string, (left: number, right: number) => Primitive> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => left / right,
  "&": (left, right) => left & right,
  "|": (left, right) => left | right,
  "<": (left, right) => left < right,
  ">": (left, right) => left > right,
  "<=": (left, right) => left <= right,
  ">=": (left, right) => left >= right,
};

export function binary(operator: string, first: Value, second: Value): Value {
  const left = first instanceof Absent ? undefined : first;
  const right = second instanceof Absent ? undefined : second;
  if (operator[0] === "=" || operator[0] === "!") {
    const loose = operator.length === 2;
    if (loose && (isNullish(left) === undefined || isNullish(right) === undefined)) return UNKNOWN;
    const equal = same(left, right, loose);
    return equal === undefined ? UNKNOWN : equal === (operator[0] === "=");
  }
  if (operator === "in") {
    return (typeof left === "string" && right instanceof Thing ? right.has(left) : null) ?? UNKNOWN;
  }
  if (left instanceof Thing || right instanceof Thing || !(operator in ARITHMETIC)) return UNKNOWN;
  // The engine's own operators give the right answer for every pair of primitives.
  return bounded(ARITHMETIC[operator](left as number, right as number));
}

export function unary(operator: string, value: Value): Value {
  if (operator === "void") return undefined;
  if (operator === "typeof") return typeOf(value) ?? UNKNOWN;
  if (operator === "!") return truthOf(value) === undefined ? UNKNOWN : !truthOf(value);
  return operator === "-" && typeof value === "number" ? -value : UNKNOWN;
}
