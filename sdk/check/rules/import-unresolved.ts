import { driftingExports } from "../../contract/drift.ts";
import { stock } from "../../contract/stock/mod.ts";
import { field, rangesIn } from "../package/manifest.ts";
import { splitSpecifier } from "../package/resolver.ts";
import type { Rule } from "../rule.ts";
import { entryOf } from "../version.ts";
import { BOOT_FAILS, drift, placeOf, throwsAt } from "./support/faults.ts";
import { isDshPackage } from "./support/packages.ts";

export const importUnresolved: Rule = {
  id: "import-unresolved",
  summary: "Every package that the host half imports will be installed",
  doc: "A profile installs `dependencies` alone: no peers and no dev dependencies. Beyond those a plugin finds DSH's " +
    "own packages, under their scoped names, and whatever DSH happens to depend on, which may go with any release.",
  bad: { "lib/index.js": 'import z from "schemastery";' },
  good: { "lib/index.js": 'import z from "@deepseek-ai/schemastery";' },
  *check(subject) {
    const { host, manifest } = subject;
    const dependencies = rangesIn(manifest, "dependencies").map(([name]) => name);
    for (const seen of host.seen("import")) {
      const { specifier, resolution: { to }, reach } = seen;
      const [name] = splitSpecifier(specifier);
      const declared = ["peerDependencies", "devDependencies"].find((kind) => field(manifest, kind, name));
      const drifting = to === "dependency" ? undefined : entryOf(driftingExports, name);
      if (drifting && reach !== "caught") {
        yield* drift(subject, drifting, {
          at: placeOf(seen),
          what: name,
          consequence: BOOT_FAILS,
          fatal: reach === "load",
        });
      } else if (to === "outside") {
        yield* throwsAt(host, seen, `"${specifier}" is outside the package`, "Bundle it, or depend on its package");
      } else if (to === "missing-subpath") {
        const certain = subject.surveyed || !isDshPackage(name);
        yield* throwsAt(host, seen, `"${specifier}" is not exported by its package`, "Import an exported path", {
          certain,
        });
      } else if (to === "missing-package" && subject.files.finds) {
        const fix = "Install the plugin from a tarball: a linked folder sees only its own node_modules";
        yield* throwsAt(host, seen, `"${name}" is not installed where the plugin looks`, fix);
      } else if (to === "missing-package") {
        const scoped = Object.hasOwn(stock.packages, `@deepseek-ai/${name}`);
        // The profile hoists, so an undeclared package may arrive with one of the dependencies.
        const hoisted = isDshPackage(name)
          ? !subject.surveyed || dependencies.some(isDshPackage)
          : !declared && !scoped && dependencies.length > 0;
        const what = `"${name}" is ${declared ? `only in ${declared}` : "no dependency"} and DSH does not supply it`;
        const fix = scoped
          ? `Import "@deepseek-ai/${name}", as DSH names it`
          : 'Add it to "dependencies", or bundle it';
        yield* throwsAt(host, seen, what, fix, { certain: !hoisted });
      } else if (to === "borrowed" && reach !== "caught" && declared !== "peerDependencies") {
        const message = `"${name}" is no dependency, so it is found only while DSH happens to install it`;
        yield { severity: "warning", at: placeOf(seen), message, fix: 'Add it to "dependencies", or bundle it' };
      }
    }
  },
};
