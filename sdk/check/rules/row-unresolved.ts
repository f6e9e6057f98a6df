import { rangesIn } from "../package/manifest.ts";
import { splitSpecifier } from "../package/resolver.ts";
import type { Rule } from "../rule.ts";
import type { Subject } from "../subject.ts";
import { BOOT_FAILS } from "./support/faults.ts";
import { isDshPackage } from "./support/packages.ts";

/** Why a row's name leads nowhere, and whether that is certain. */
function faultOf(name: string, subject: Subject): [why: string, certain: boolean] | undefined {
  if (name.startsWith("cordis:")) {
    return /^cordis:(group|include)$/.test(name) ? undefined : ["is no built-in of Cordis", true];
  }
  // From the profile's folder this is a way into an installed package.
  if (name.startsWith("./node_modules/")) return undefined;
  if (name.startsWith(".")) return ["is looked for in the profile's folder, not in the package", true];
  const { to } = subject.resolver.resolve(name, "package.json", "import");
  if (to === "outside") return ["is a path on one machine", true];
  if (to === "missing-subpath") return [`is not among the "exports" of ${splitSpecifier(name)[0]}`, true];
  if (to !== "missing-package") return undefined;
  // The profile hoists, so a dependency may bring it along. But a plugin with no row of its own meant itself.
  const meantItself = !subject.mountsItself && ("exports" in subject.manifest || "main" in subject.manifest);
  const brought = !meantItself && rangesIn(subject.manifest, "dependencies").length > 0;
  const certain = !brought && (subject.surveyed || !isDshPackage(name));
  return ["is neither this package, a dependency nor a part of DSH", certain];
}

export const rowUnresolved: Rule = {
  id: "row-unresolved",
  summary: "Every row names a module that the profile can import",
  doc: "A row's `name` is imported from the profile's folder. It must be the package's own name, a subpath that its " +
    "`exports` allows, one of its `dependencies` or a part of DSH. Peers are not installed. A package that is renamed " +
    "or given a scope keeps working in its author's profile, which still holds the old one.",
  bad: { "cordis.patch.yml": "name: notes" },
  good: { "cordis.patch.yml": 'name: "@acme/notes"' },
  *check(subject) {
    for (const { own, name, enabled, pathOf } of subject.rows) {
      const fault = own && name && enabled !== false ? faultOf(name, subject) : undefined;
      if (!fault) continue;
      const certain = fault[1] && enabled;
      yield {
        severity: certain ? "error" : "warning",
        at: subject.inPatch(pathOf("name")),
        message: `"${name}" ${fault[0]}, so ${certain ? BOOT_FAILS : "DSH may exit at boot"}`,
        fix: `Name "${subject.name}" or one of its exports, or add the package to "dependencies"`,
      };
    }
  },
};
