// DSH's rules for the two JSON Schemas of a tool.
type Node = Record<string, unknown>;

const SCALARS = ["string", "number", "integer", "boolean", "null"];
const TEMPLATE = /\{(?=\{)/g;

const isNode = (value: unknown): value is Node => typeof value === "object" && value !== null && !Array.isArray(value);

/** The `code` preset pastes descriptions into a prompt template, where `{{x}}` fails the turn; `{ {x}}` does not. */
export const withoutTemplates = (text: string): string => text.replace(TEMPLATE, "{ ");

/** A schema as the model is shown it. Values that hold `{{` are left to validation, since they cannot be reworded. */
export function shownSchema(schema: Node): Node {
  return JSON.parse(JSON.stringify(schema), (key, value) => {
    if (typeof value === "string" && (key === "description" || key === "title")) return withoutTemplates(value);
    if (key === "$schema" && typeof value === "string") return undefined;
    const isLiteral = ["enum", "const", "default", "examples", "pattern"].includes(key) && !isNode(value);
    return isLiteral && JSON.stringify(value).includes("{{") ? undefined : value;
  });
}

function fits(type: string, value: unknown): boolean {
  if (type === "integer") return Number.isInteger(value);
  return type === (value === null ? "null" : typeof value as string);
}

function union(branches: Node[]): Node {
  // `oneOf` refuses a value that matches twice, so only branches that cannot overlap may stay.
  const types = branches.map(({ type }) => type === "integer" ? "number" : type);
  if (branches.length === 1) return branches[0];
  return types.includes(undefined) || new Set(types).size < types.length || !types.length ? {} : { oneOf: branches };
}

function objectKeywords({ properties, required, additionalProperties, patternProperties }: Node): Node {
  if (!isNode(properties)) return {};
  return {
    properties: Object.fromEntries(Object.entries(properties).map(([key, value]) => [key, outputSchema(value)])),
    ...Array.isArray(required) && { required: required.filter((key) => Object.hasOwn(properties, key)) },
    ...additionalProperties === false && !patternProperties && { additionalProperties },
  };
}

/** The nearest schema in DSH's small subset that accepts all that this one does. The SDK enforces the rest. */
export function outputSchema(schema: unknown): Node {
  if (!isNode(schema)) return {};
  const { type, description, items } = schema;
  const described = typeof description === "string" ? { description } : {};
  const branches = Array.isArray(type) ? type.map((one) => ({ ...schema, type: one })) : schema.anyOf ?? schema.oneOf;
  if (Array.isArray(branches)) return { ...union(branches.map(outputSchema)), ...described };
  if (type === "object") return { type, ...objectKeywords(schema), ...described };
  if (type === "array") {
    return { type, ...isNode(items) && !schema.prefixItems && { items: outputSchema(items) }, ...described };
  }
  if (typeof type !== "string" || !SCALARS.includes(type)) return described;
  const listed = "const" in schema ? [schema.const] : schema.enum;
  const values = Array.isArray(listed) ? listed.filter((value) => fits(type, value)) : [];
  return { type, ...values.length > 0 && { enum: values }, ...described };
}
