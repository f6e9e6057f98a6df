import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { SEPARATOR } from "./gate.ts";
import { assertMutation, type Mutation } from "./mutation.ts";
import { listTree } from "./tree.ts";

/** Where a case is kept. */
export interface CaseFile {
  /** The file's name without its ending. */
  id: string;
  /** The folder below `mutations/`; empty for a case that lies there directly. */
  subject: string;
  /** The path from the project's root. */
  file: string;
}

/** A loaded case: its mutation, or why it has none. */
export type Case = CaseFile & ({ mutation: Mutation } | { mutation?: undefined; problem: string });

/** Picks the cases out of a project's files: `mutations/<subject>/<id>.ts`, but no `*.fixture.ts`. */
function findCases(files: readonly string[]): CaseFile[] {
  return files.flatMap((file) => {
    const match = /^mutations\/(?:(.+)\/)?([^/]+)(?<!\.fixture|\.d)\.m?[jt]s$/.exec(file);
    return match ? [{ id: match[2], subject: match[1] ?? "", file }] : [];
  });
}

/** The cases that a name means: an id, the start of ids followed by `*`, a subject, or a path. */
function casesNamed(cases: readonly CaseFile[], name: string): CaseFile[] {
  const path = name.replaceAll("\\", "/").replace(/^\.\/|\/$/g, "");
  return cases.filter(({ id, file }) =>
    id === name || (name.endsWith("*") && id.startsWith(name.slice(0, -1))) ||
    [path, `mutations/${path}`].some((place) => `${file}/`.startsWith(`${place}/`))
  );
}

/** Imports cases. One that does not load, or shares its id, comes back with its problem and stops no other. */
function loadCases(root: string, cases: readonly CaseFile[]): Promise<Case[]> {
  const byId = Map.groupBy(cases, ({ id }) => id);
  return Promise.all(cases.map(async (found): Promise<Case> => {
    const twin = byId.get(found.id)!.find((other) => other !== found);
    if (twin) return { ...found, problem: `"${found.file}" has the same id as "${twin.file}"; rename one` };
    try {
      const { default: mutation } = await import(pathToFileURL(join(root, found.file)).href);
      assertMutation(mutation);
      return { ...found, mutation };
    } catch (error) {
      return { ...found, problem: `Cannot load "${found.file}": ${error instanceof Error ? error.message : error}` };
    }
  }));
}

/** Loads the cases of a project that the names mean, or all of them if there is no name. */
export function casesOf(root: string, names: readonly string[] = []): Promise<Case[]> {
  const all = findCases(listTree(root).files);
  if (all.length === 0) throw new Error(`Cannot find a case in "${root}": expected mutations/<subject>/<id>.ts`);
  const named = names.flatMap((name) => {
    const found = casesNamed(all, name);
    if (found.length === 0) throw new Error(`Cannot find the case "${name}": expected mutations/<subject>/${name}.ts`);
    return found;
  });
  return loadCases(root, names.length > 0 ? [...new Set(named)] : all);
}

/** Keeps the cases whose own file, edited files or test file differ from a git revision, or are new. */
export function changedCases(root: string, cases: readonly Case[], revision: string): Case[] {
  const git = (...args: string[]): string[] =>
    execFileSync("git", args, { cwd: root, encoding: "utf8", stdio: "pipe", maxBuffer: Infinity }).split("\0");
  const changed = new Set([
    ...git("diff", "-z", "--name-only", "--no-renames", "--relative", "--end-of-options", revision, "--"),
    ...git("ls-files", "-z", "--others", "--exclude-standard"),
  ]);
  return cases.filter(({ file, mutation }) =>
    [file, mutation?.killedBy.check.split(SEPARATOR)[0], ...mutation?.edits.map((edit) => edit.file) ?? []]
      .some((path) => path !== undefined && changed.has(path))
  );
}
