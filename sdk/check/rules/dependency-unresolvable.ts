import { posix } from "node:path";
// @ts-types="@types/semver/ranges/valid.js"
import validRange from "semver/ranges/valid.js";
// @ts-types="@types/semver/functions/satisfies.js"
import satisfies from "semver/functions/satisfies.js";
import { knownReleases } from "../../contract/drift.ts";
import { PINNED_DSH } from "../../contract/entry.ts";
import { stock } from "../../contract/stock/mod.ts";
import { rangesIn } from "../package/manifest.ts";
import type { Rule } from "../rule.ts";
import { inManifest } from "./support/faults.ts";
import { isDshPackage } from "./support/packages.ts";

export const dependencyUnresolvable: Rule = {
  id: "dependency-unresolvable",
  summary: "Every dependency can be installed on another machine",
  doc: "`workspace:`, `catalog:` and paths outside the package resolve only in the author's checkout. DSH's packages " +
    "exist only as prereleases, which a range such as `^0.0.1` or `>=0.1.0` never admits.",
  bad: { "package.json": '"dependencies": { "@deepseek-ai/dsh-llm": "^0.0.1" },' },
  good: { "package.json": '"dependencies": {},' },
  *check({ files, manifest }) {
    const bundled = manifest.bundleDependencies ?? manifest.bundledDependencies;
    for (const [name, range] of rangesIn(manifest, "dependencies")) {
      if (bundled === true || (Array.isArray(bundled) && bundled.includes(name))) continue;
      const at = inManifest("dependencies", name);
      const local = /^(?:file:|link:|(?=\.\.?\/|\/))(.*)/.exec(range)?.[1];
      if (/^(workspace|catalog):/.test(range)) {
        // From a workspace's folder `pnpm pack` writes real ranges in their place.
        const rewritten = files.inWorkspace;
        const consequence = rewritten ? "the install fails unless pnpm packs the package" : "the install fails";
        const message = `"${name}": "${range}" resolves only inside a workspace, so ${consequence}`;
        yield { severity: rewritten ? "warning" : "error", at, message, fix: "Give a published range, or bundle it" };
      } else if (local !== undefined && !files.holds(posix.normalize(local))) {
        // pnpm makes a link without looking at its target.
        const severity = range.startsWith("link:") ? "warning" : "error";
        const message = `"${name}": "${range}" is outside the package, so no other machine can install it`;
        yield { severity, at, message, fix: "Give a published range, or bundle it" };
      } else if (isDshPackage(name) && validRange(range) && validRange(range) !== "*") {
        if (knownReleases.some((release) => satisfies(release, range))) continue;
        const certain = Object.hasOwn(stock.packages, name) && !/-\w/.test(range) && !satisfies("0.2.3", range);
        yield {
          severity: certain ? "error" : "warning",
          at,
          message: `"${range}" admits no known release of ${name}, so the install ${certain ? "fails" : "may fail"}`,
          fix: `Remove it: DSH ${PINNED_DSH} supplies its own packages`,
        };
      }
    }
  },
};
