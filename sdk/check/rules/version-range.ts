// @ts-types="@types/semver/functions/satisfies.js"
import satisfies from "semver/functions/satisfies.js";
import { practices } from "../../contract/drift.ts";
import { field, rangesIn } from "../package/manifest.ts";
import type { Rule } from "../rule.ts";
import { has } from "../version.ts";
import { inManifest } from "./support/faults.ts";
import { isDshPackage } from "./support/packages.ts";

export const versionRange: Rule = {
  id: "version-range",
  summary: "engines.dsh and DSH peers admit the DSH version",
  doc:
    "DSH 0.1.0-rc.8 reads neither. From 0.1.7-rc.1 it refuses a plugin whose `@deepseek-ai/dsh*` peers do not admit " +
    "the running version, and from 0.2.1-alpha.4 `engines.dsh` decides alone where it is set. A caret range on a " +
    "prerelease shuts out the next minor, and a package manager that installs peers may find nothing that meets it.",
  bad: { "package.json": '"engines": { "dsh": "^0.1.0" },' },
  good: { "package.json": '"engines": { "dsh": ">=0.1.0-rc.8" },' },
  *check({ manifest, version, patchFile }) {
    if (patchFile === undefined) return;
    const admits = (range: unknown, release: string): boolean =>
      typeof range === "string" && satisfies(release, range, { includePrerelease: true });
    const fix = 'Declare no DSH peer, and set "engines": { "dsh": ">=0.1.0-rc.8" }';
    const engine = field(manifest, "engines", "dsh");
    const engineDecides = engine !== undefined && !has(practices.uncheckedEngine, version);
    if (engine !== undefined && !admits(engine, version)) {
      const consequence = engineDecides ? "DSH refuses" : `DSH from ${practices.uncheckedEngine.until} may refuse`;
      const message = `engines.dsh does not admit ${version}, so ${consequence} the plugin`;
      yield { severity: engineDecides ? "error" : "warning", at: inManifest("engines", "dsh"), message, fix };
    }
    const checked = !has(practices.uncheckedPeers, version);
    const release = checked ? version : practices.uncheckedPeers.until;
    const peer = rangesIn(manifest, "peerDependencies").find(([name, range]) =>
      isDshPackage(name) && !admits(range, release)
    );
    if (peer && !engineDecides) {
      const message = `The peer range "${peer[1]}" of ${
        peer[0]
      } does not admit ${release}, so that DSH refuses the plugin`;
      yield { severity: checked ? "error" : "warning", at: inManifest("peerDependencies", peer[0]), message, fix };
    }
  },
};
