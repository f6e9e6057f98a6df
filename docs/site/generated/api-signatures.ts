import { type DeclarationReflection, ReflectionKind, type SignatureReflection } from "typedoc";

const LINE_WIDTH = 96;
/** A longer type is a table of data or the machinery of inference; its comment says more than its text. */
const MAX_TYPE_CHARS = 500;

function typeText(type: { toString(): string } | undefined): string {
  const text = String(type ?? "unknown");
  return text.length > MAX_TYPE_CHARS ? "…" : text;
}

/** With many parameters, their bounds would bury the rest of the declaration. */
function typeParameters({ typeParameters = [] }: DeclarationReflection | SignatureReflection): string {
  const texts = typeParameters.map(({ name, type }) =>
    type && typeParameters.length < 3 ? `${name} extends ${typeText(type)}` : name
  );
  return texts.length > 0 ? `<${texts.join(", ")}>` : "";
}

function callText(head: string, signature: SignatureReflection, width = LINE_WIDTH): string {
  const parameters = (signature.parameters ?? []).map(({ name, flags, defaultValue, type }) =>
    `${flags.isRest ? "..." : ""}${name.startsWith("__") ? "options" : name}` +
    `${flags.isOptional || defaultValue ? "?" : ""}: ${typeText(type)}`
  );
  const around = (list: string): string => `${head}${typeParameters(signature)}(${list}): ${typeText(signature.type)}`;
  const line = around(parameters.join(", "));
  return line.length <= width ? line : around(`\n${parameters.map((one) => `  ${one},\n`).join("")}`);
}

/** The declaration of an export, without its members. */
export function declarationText(item: DeclarationReflection): string {
  const name = item.name + typeParameters(item);
  const parents = item.extendedTypes ? ` extends ${item.extendedTypes.map(typeText).join(", ")}` : "";
  if (item.kindOf(ReflectionKind.Class)) return `class ${name}${parents}`;
  if (item.kindOf(ReflectionKind.Interface)) return `interface ${name}${parents}`;
  if (item.signatures) return item.signatures.map((one) => callText(`function ${item.name}`, one)).join("\n");
  if (item.kindOf(ReflectionKind.Variable)) {
    return `const ${name}${String(item.type).length > LINE_WIDTH ? "" : `: ${item.type}`}`;
  }
  const line = `type ${name} = ${item.type ? typeText(item.type) : "{ … }"}`;
  if (line.length <= LINE_WIDTH || item.type?.type !== "union") return line;
  return `type ${name} =${item.type.types.map((type) => `\n  | ${typeText(type)}`).join("")}`;
}

/** A property, method or accessor, on one line. */
export function memberText(member: DeclarationReflection): string {
  const name = member.name + (member.flags.isOptional ? "?" : "");
  const calls = member.signatures?.map((signature) => callText(name, signature, Infinity));
  return calls?.join("; ") ?? `${name}: ${typeText(member.type ?? member.getSignature?.type)}`;
}
