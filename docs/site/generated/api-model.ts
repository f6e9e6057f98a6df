import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Application, type DeclarationReflection, TSConfigReader } from "typedoc";
import { AMBIENT_TYPES, compilerOptionsOf } from "../../../gates/compiler/program.ts";

/** These entry points serve the code that the build generates, not authors. */
const INTERNAL_ENTRY = /\/(runtime|timers)$/;

/** typedoc's model of each public entry point, named as authors import it. */
export async function readEntryPoints(root: string): Promise<DeclarationReflection[]> {
  const { imports } = JSON.parse(readFileSync(join(root, "deno.json"), "utf8"));
  const entries = Object.entries<string>(imports)
    .filter(([name]) => /^dsh-tenon\b/.test(name) && !INTERNAL_ENTRY.test(name));
  const entryPoints = entries.map(([, file]) => join(root, file).replaceAll("\\", "/"));
  const scratch = mkdtempSync(join(tmpdir(), "tenon-api-"));
  try {
    const tsconfig = join(scratch, "tsconfig.json");
    const files = [...entryPoints, join(root, AMBIENT_TYPES)];
    writeFileSync(tsconfig, JSON.stringify({ compilerOptions: compilerOptionsOf(root), files }));
    const app = await Application.bootstrap({
      tsconfig,
      entryPoints,
      name: "Tenon",
      readme: "none",
      logLevel: "Error",
      sort: ["source-order"],
      disableSources: true,
      excludeExternals: true,
      // The types gate has judged the source already.
      skipErrorChecking: true,
    }, [new TSConfigReader()]);
    const modules = (await app.convert())?.children ?? [];
    return entries.map(([name, file]) => {
      const module = modules.find((module) => file === `./sdk/${module.name}.ts`);
      if (!module) throw new Error(`Cannot read the API of "${name}": typedoc found nothing in ${file}`);
      return Object.assign(module, { name });
    });
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
