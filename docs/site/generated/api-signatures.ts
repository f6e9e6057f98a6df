import { type DeclarationReflection, ReflectionKind, type SignatureReflection } from "typedoc";

const LINE_WIDTH = 96;
/** A longer type is a table of data or the machinery of inference; its comment says more than its text. */
const MAX_TYPE_CHARS = 500;

function typeText(type: { toString(): string } | undefined): string {
  const text = String(type ?? "unknown");
  return text.length > MAX_TYPE_CHARS ? "…" : text;
}

function typeParameters({ typeParameters = [] }: DeclarationReflection | SignatureReflection): string {
  return typeParameters.length > 0 ? `<${typeParameters.map(({ name }) => name).join(", ")}>` : "";
}

function callText(head: string, signature: SignatureReflection, arrow: string): string {
  const parameters = (signature.parameters ?? []).map(({ name, flags, defaultValue, type }) =>
    `${flags.isRest ? "..." : ""}${name.startsWith("__") ? "options" : name}` +
    `${flags.isOptional || defaultValue ? "?" : ""}: ${typeText(type)}`
  );
  const around = (list: string): string =>
    `${head}${typeParameters(signature)}(${list})${arrow}${typeText(signature.type)}`;
  const line = around(parameters.join(", "));
  return line.length <= LINE_WIDTH ? line : around(`\n${parameters.map((one) => `  ${one},\n`).join("")}`);
}

/** The declaration of an export, without its members. */
export function declarationText(item: DeclarationReflection): string {
  const name = item.name + typeParameters(item);
  const parents = item.extendedTypes ? ` extends ${item.extendedTypes.map(typeText).join(", ")}` : "";
  if (item.kindOf(ReflectionKind.Class)) return `class ${name}${parents}`;
  if (item.kindOf(ReflectionKind.Interface)) return `interface ${name}${parents}`;
  if (item.signatures) return item.signatures.map((one) => callText(`function ${item.name}`, one, ": ")).join("\n");
  if (item.kindOf(ReflectionKind.Variable)) {
    return `const ${name}${String(item.type).length > LINE_WIDTH ? "" : `: ${item.type}`}`;
  }
  const line = `type ${name} = ${item.type ? typeText(item.type) : "{ … }"}`;
  if (line.length <= LINE_WIDTH || item.type?.type !== "union") return line;
  return `type ${name} =${item.type.types.map((type) => `\n  | ${typeText(type)}`).join("")}`;
}

/** The type of a property, method or accessor, on one line. */
export function memberType(member: DeclarationReflection): string {
  const calls = member.signatures?.map((signature) => callText("", signature, " => "));
  return (calls?.join(" & ") ?? typeText(member.type ?? member.getSignature?.type))
    .replace(/\(\n +/g, "(").replace(/,\n\)/g, ")").replace(/\n +/g, " ");
}
