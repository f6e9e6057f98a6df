// Holds mutations/ against the catalogues of reported bugs: each row is a case under its id and with its origin, or
// mutations/README.md says why it cannot be one.
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import process from "node:process";
import { casesOf, type Origin } from "dsh-tenon/mutate";

const ORIGINS: Record<string, Origin["kind"]> = { H: "incident", G: "guard", O: "open fault" };

/** The table rows that start with an id. Their last cell is a source that starts with H, G or O, or a report's link. */
function rowsOf(file: string): { id: string; origin: Origin["kind"] }[] {
  return [...readFileSync(file, "utf8").matchAll(/^\| `(\w+(?:-\w+)+)` +\|.*\| (\S)[^|]*\|$/gm)]
    .map(([, id, mark]) => ({ id, origin: ORIGINS[mark] ?? "incident" }));
}

const root = resolve(import.meta.dirname!, "../..");
const cases = new Map((await casesOf(root)).map(({ id, mutation }) => [id, mutation]));
const excused = new Set(readFileSync(join(root, "mutations/README.md"), "utf8").match(/(?<=^\| `)[\w-]+/gm));

for (const catalogue of ["ecosystem", "originals"]) {
  const rows = rowsOf(join(process.argv[2], "bugs", `${catalogue}.md`));
  const faults = rows.flatMap(({ id, origin }) => {
    const kind = cases.get(id)?.origin.kind;
    if (kind) return kind === origin ? [] : [`${id} is of origin "${origin}", but its case says "${kind}"`];
    return excused.has(id) ? [] : [`${id} has no case`];
  });
  const covered = rows.filter(({ id }) => cases.get(id)).length;
  console.log([`${catalogue}: ${covered} of ${rows.length} rows are cases`, ...faults].join("\n  "));
  if (faults.length > 0 || rows.length === 0) process.exitCode = 1;
}
