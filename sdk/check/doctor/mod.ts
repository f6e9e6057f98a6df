import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { PINNED_DSH } from "../../contract/entry.ts";
import { stock } from "../../contract/stock/mod.ts";
import { findFaults } from "../check-package.ts";
import type { Finding } from "../finding.ts";
import { installedVersion } from "../installed-version.ts";
import { asText, field } from "../package/manifest.ts";
import { toFindings } from "../report/findings.ts";
import { claimsOf } from "../rules/name-taken.ts";
import { BOOT_FAILS, PAGE_FAILS } from "../rules/support/faults.ts";
import type { Subject, Surroundings } from "../subject.ts";
import { findPackage, openInstalled, readUserPatches } from "./profile.ts";
import { bootError, judgeUserPatches } from "./user-patches.ts";

/** What is wrong with one plugin of a profile. */
export interface PluginDiagnosis {
  /** The package's name. */
  readonly name: string;
  /** What it keeps from starting, if anything. */
  readonly stops?: "boot" | "page";
  /** Its errors. */
  readonly findings: readonly Finding[];
  /** How to take it out of the profile. */
  readonly remove: string;
}

/** What is wrong with a profile. */
export interface Diagnosis {
  /** The profile's folder. */
  readonly folder: string;
  /** The DSH version that it was judged for. */
  readonly dsh: string;
  /** Errors in the profile's own files. */
  readonly findings: readonly Finding[];
  /** Each bundle that is not a part of DSH, in load order. */
  readonly plugins: readonly PluginDiagnosis[];
}

/** Names that a plugin registers on every load and that an earlier one has registered. */
function* clashes(subject: Subject | undefined, earlier: readonly (Subject | undefined)[]): Iterable<Finding> {
  const claims = (of: Subject | undefined): string[] =>
    of
      ? [...claimsOf(of.host)].flatMap(({ kind, name, seen }) => seen.reach === "load" ? `${kind} "${name}"` : [])
      : [];
  const own = new Set(claims(subject));
  for (const other of earlier) {
    for (const claim of claims(other).filter((claim) => own.has(claim))) {
      yield bootError("name-taken", "package.json", `${other?.name} has the ${claim} already`, "Keep one of the two");
    }
  }
}

function whatStops(findings: readonly Finding[]): PluginDiagnosis["stops"] {
  // Once it is listed as a bundle, a package that DSH cannot read as one is fatal.
  const fatal = ({ rule, message }: Finding): boolean =>
    ["manifest-invalid", "bundle-undeclared"].includes(rule) || message.includes(BOOT_FAILS);
  return findings.some(fatal)
    ? "boot"
    : findings.some(({ message }) => message.includes(PAGE_FAILS))
    ? "page"
    : undefined;
}

/** Reads an installed profile, changing nothing and running nothing, and finds what keeps DSH from starting. */
export async function diagnose(home: string, profile = "web"): Promise<Diagnosis> {
  const folder = resolve(home, "profiles", profile);
  const file = join(folder, "package.json");
  if (!existsSync(file)) throw new Error(`Cannot read the profile "${profile}": there is no ${file}`);
  const dsh = installedVersion(home) ?? PINNED_DSH;
  let manifest: unknown;
  try {
    manifest = JSON.parse(readFileSync(file, "utf8"));
  } catch {
    const fix = "Make it plain JSON, without a byte order mark";
    return {
      folder,
      dsh,
      plugins: [],
      findings: [bootError("manifest-invalid", file, "This file does not parse", fix)],
    };
  }
  const bundles = field(manifest, "dsh", "profile", "bundles");
  const names = (Array.isArray(bundles) ? bundles.map(asText) : []).filter((name) =>
    !Object.hasOwn(stock.packages, name)
  );
  const userPatches = readUserPatches([folder, home].map((place) => resolve(place, "cordis.patch.yml")));
  const judge = (
    name: string,
    neighbours: Omit<Surroundings, "version">,
  ): ReturnType<typeof findFaults> | undefined => {
    const link = findPackage(name, folder);
    return link === undefined ? undefined : findFaults(() => openInstalled(link), { dsh, ...neighbours });
  };

  // First each alone, to learn what it gives the others.
  const alone = await Promise.all(names.map(async (name) => (await judge(name, {}))?.subject));
  const patches = alone.map((subject) => subject?.patch ?? []);
  const provided = alone.flatMap((subject) => subject?.traces ?? []).flatMap((trace) => trace.seen("provide"));
  const subjects: (Subject | undefined)[] = [];
  const plugins: PluginDiagnosis[] = [];
  for (const [index, name] of names.entries()) {
    const after = [...patches.slice(index + 1), ...userPatches.map(({ patch }) => patch)];
    const judged = await judge(name, {
      before: patches.slice(0, index),
      after,
      provided: provided.map(({ name }) => name),
    });
    // The install has happened, so what could have stopped it no longer counts.
    const errors = judged?.faults.filter(({ severity, rule }) =>
      severity === "error" && rule !== "dependency-unresolvable"
    );
    const findings = errors
      ? [...await toFindings(errors, judged?.files), ...clashes(judged?.subject, subjects)]
      : [bootError("row-unresolved", file, `The bundle "${name}" is not installed`, "Install it again, or remove it")];
    subjects.push(judged?.subject);
    const remove = field(manifest, "dependencies", name)
      ? `dsh plugin --profile ${profile} remove ${name}`
      : `delete "${name}" from dsh.profile.bundles in ${file}`;
    plugins.push({ name, stops: whatStops(findings), findings, remove });
  }
  return { folder, dsh, plugins, findings: [...judgeUserPatches(userPatches, patches, folder)] };
}
