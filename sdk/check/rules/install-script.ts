import { field } from "../package/manifest.ts";
import type { Rule } from "../rule.ts";
import { inManifest } from "./support/faults.ts";

export const installScript: Rule = {
  id: "install-script",
  summary: "The package needs no install script",
  doc:
    "`dsh plugin add` runs pnpm, which runs no script of a dependency until the user allows it. pnpm 10 passes over " +
    "the script with a warning; pnpm 12 fails the command.",
  bad: { "package.json": '"scripts": { "postinstall": "node setup.js" },' },
  good: { "package.json": '"scripts": {},' },
  *check({ manifest, patchFile }) {
    const script = ["preinstall", "install", "postinstall"].find((name) => field(manifest, "scripts", name));
    if (script === undefined || patchFile === undefined) return;
    yield {
      severity: "warning",
      at: inManifest("scripts", script),
      message: `pnpm 10 skips the ${script} script, and pnpm 12 fails the install for it`,
      fix: "Publish what the script makes, or do its work on first use",
    };
  },
};
