import { isNullish, List, Obj, Thing, typeOf, type Value } from "../../trace/values.ts";

/** A part of a schema that DSH refuses. */
export interface SchemaFault {
  /** The object that holds it. */
  readonly at: Value;
  readonly what: string;
}

const ANNOTATIONS = ["description", "title", "default", "examples"];
const SCALAR_KEYS = ["enum", "const"];
const MAX_DEPTH = 16;

/** The keywords that each type allows, in DSH's subset of JSON Schema. */
const KEYWORDS = new Map<Value, string[]>([
  ["object", ["properties", "required", "additionalProperties"]],
  ["array", ["items"]],
  ...["string", "number", "integer", "boolean", "null"].map((type): [string, string[]] => [type, SCALAR_KEYS]),
]);

/**
 * Judges what is known of a schema as DSH does. With `shorthand` it is in the dialect of `defineTool`: `required`
 * sits on each property, an object must say `additionalProperties`, and the type `json` allows anything.
 */
export class SchemaJudge {
  readonly faults: SchemaFault[] = [];
  readonly #shorthand: boolean;
  /** A schema may share its parts, or hold itself. */
  readonly #visited = new Set<Value>();

  constructor(shorthand: boolean) {
    this.#shorthand = shorthand;
  }

  /** Judges a map from names to schemas. */
  properties(map: Value, path: string, holder: Value, depth = 0): void {
    if (!this.#isRecord(map, path, holder)) return;
    for (const key of map.keys()) this.schema(map.peek(key), `${path}.${key}`, map, depth + 1, true);
  }

  schema(node: Value, path: string, holder: Value, depth = 0, isProperty = false): void {
    if (!this.#isRecord(node, path, holder) || depth > MAX_DEPTH || this.#visited.has(node)) return;
    this.#visited.add(node);
    const refuse = (what: string): void => void this.faults.push({ at: node, what: `${path}${what}` });
    const type = node.peek("type");
    const union = node.has("oneOf");
    if (type instanceof List) return refuse(".type is a list");
    if (type instanceof Thing || union === undefined) return;
    if (union && type !== undefined) return refuse(" has both type and oneOf");
    const anything = this.#shorthand ? type === "json" : type === undefined;
    const own = union ? ["oneOf"] : anything ? [] : KEYWORDS.get(type);
    if (!own) return refuse(type === undefined ? " has no type" : `.type is "${type}"`);

    const allowed = new Set(["type", ...ANNOTATIONS, ...own]);
    if (this.#shorthand) allowed[isProperty ? "add" : "delete"]("required");
    for (const key of node.keys()) if (node.has(key) && !allowed.has(key)) refuse(`.${key} is not allowed there`);

    const [required, extra, properties] = ["required", "additionalProperties", "properties"].map((key) =>
      node.peek(key)
    );
    if (this.#shorthand) {
      if (isProperty && node.has("required") && typeOf(required) && required !== true) refuse(".required is not true");
    } else if (type === "object" && required instanceof List) {
      const missing = required.items.find((name) =>
        typeof name === "string" && (properties instanceof Obj ? properties.has(name) === false : isNullish(properties))
      );
      if (missing) refuse(`.required names "${missing}", which is not in properties`);
    } else if (type === "object" && node.has("required") && typeOf(required)) refuse(".required is no list");
    if (
      type === "object" && (node.has("additionalProperties") || this.#shorthand) &&
      (typeOf(extra) ?? "boolean") !== "boolean"
    ) {
      refuse(".additionalProperties is neither true nor false");
    }

    const [choices, branches] = [node.peek("enum"), node.peek("oneOf")];
    const misfit = (item: Value): boolean =>
      !(item instanceof Thing) && (item === null ? "null" : typeof item) !== (type === "integer" ? "number" : type);
    if (choices instanceof List && choices.closed && (choices.items.length === 0 || choices.items.some(misfit))) {
      refuse(`.enum is not a list of ${type} values`);
    }
    if (branches instanceof List) {
      if (branches.closed && branches.items.length < 2) refuse(".oneOf has fewer than two schemas");
      branches.items.forEach((branch, at) => this.schema(branch, `${path}.oneOf[${at}]`, node, depth + 1));
    }
    if (type === "object" && node.has("properties")) this.properties(properties, `${path}.properties`, node, depth);
    if (type === "array" && node.has("items")) this.schema(node.peek("items"), `${path}.items`, node, depth + 1);
  }

  #isRecord(value: Value, path: string, holder: Value): value is Obj {
    if (value instanceof List || !(value instanceof Thing)) {
      this.faults.push({ at: holder, what: `${path} is no object` });
    }
    return value instanceof Obj && !(value instanceof List) && value.type === "object";
  }
}
