import { type DeclarationReflection, ReferenceReflection, type Reflection, ReflectionKind } from "typedoc";
import type { Page } from "../page.ts";
import { declarationText, memberText } from "./api-signatures.ts";
import { blocks, code, fence, prose } from "./markdown.ts";

const GROUPS: [string, ReflectionKind][] = [
  ["Functions", ReflectionKind.Function],
  ["Classes", ReflectionKind.Class],
  ["Constants", ReflectionKind.Variable | ReflectionKind.Enum | ReflectionKind.Namespace],
  ["Types", ReflectionKind.Interface | ReflectionKind.TypeAlias],
];

/** The order in which an author meets them; the others follow. */
const FIRST = ["dsh-tenon", "dsh-tenon/host", "dsh-tenon/client", "dsh-tenon/session", "dsh-tenon/session/log"];

const fileOf = (module: Reflection): string => `${module.name.replace("dsh-tenon/", "").replaceAll("/", "-")}.md`;

/** An export that two entry points share is shown in full on both pages. */
function exportsOf(module: DeclarationReflection): DeclarationReflection[] {
  return (module.children ?? []).map((item) =>
    item instanceof ReferenceReflection ? item.getTargetReflectionDeep() as DeclarationReflection : item
  );
}

function commentOf(item: DeclarationReflection): string {
  const comment = item.comment ?? item.signatures?.[0].comment ?? item.getSignature?.comment;
  const tags = comment?.blockTags.flatMap(({ content }) => [{ kind: "text", text: "\n\n" }, ...content]);
  const parts = [...comment?.summary ?? [], ...tags ?? []];
  return parts.map(({ kind, text }) => kind === "text" ? prose(text) : kind === "code" ? text : code(text)).join("")
    .trim();
}

function entryOf(item: DeclarationReflection, linkTo: (name: string) => string | undefined): string {
  const declaration = declarationText(item);
  const members = (item.children ?? []).map((member) => ({ text: memberText(member), comment: commentOf(member) }));
  const ownNames = [item, ...item.children ?? []]
    .flatMap((part) => [part, ...part.signatures ?? []])
    .flatMap(({ typeParameters = [] }) => typeParameters.map(({ name }) => name));
  const mentioned = new Set([declaration, ...members.map(({ text }) => text)].join(" ").match(/\b[A-Z]\w+/g));
  const links = [...mentioned].filter((name) => name !== item.name && !ownNames.includes(name) && linkTo(name))
    .map((name) => `[${code(name)}](${linkTo(name)})`);
  return blocks(
    `### ${code(item.name)} {#${item.name}}`,
    fence("ts", declaration),
    commentOf(item),
    members.map(({ text, comment }) => `- ${code(text)}${comment && `\\\n${comment}`}`.replaceAll("\n", "\n  ")).join(
      "\n",
    ),
    links.length > 0 && `See ${links.join(", ")}.`,
  );
}

/** The `define…` functions are where an author starts. */
function byName(a: Reflection, b: Reflection): number {
  return Number(b.name.startsWith("define")) - Number(a.name.startsWith("define")) || a.name.localeCompare(b.name);
}

/** A reference page for each entry point. */
export function apiPages(modules: readonly DeclarationReflection[]): Page[] {
  const rank = ({ name }: Reflection): number => FIRST.includes(name) ? FIRST.indexOf(name) : FIRST.length;
  const names = new Map(modules.map((module) => [module, new Set(exportsOf(module).map(({ name }) => name))]));
  return modules.toSorted((a, b) => rank(a) - rank(b)).map((module): Page => {
    const linkTo = (name: string): string | undefined => {
      const home = [module, ...modules].find((candidate) => names.get(candidate)!.has(name));
      return home && `${fileOf(home)}#${name}`;
    };
    const groups = GROUPS.map(([title, kind]) => {
      const items = exportsOf(module).filter((item) => item.kindOf(kind)).sort(byName);
      return items.length > 0 && blocks(`## ${title}`, ...items.map((item) => entryOf(item, linkTo)));
    });
    return {
      file: `docs/api/${fileOf(module)}`,
      section: "API",
      markdown: blocks(`# ${module.name}`, commentOf(module), ...groups),
    };
  });
}

/** The entry points and exports that have no doc comment. */
export function undocumented(modules: readonly DeclarationReflection[]): { entry: string; name: string }[] {
  return modules.flatMap((module) =>
    [module, ...exportsOf(module)].filter((item) => !commentOf(item)).map(({ name }) => ({ entry: module.name, name }))
  );
}
