import { rangesIn } from "../package/manifest.ts";
import { splitSpecifier } from "../package/resolver.ts";
import type { Rule } from "../rule.ts";
import { inManifest } from "./support/faults.ts";

export const dependencyOnDsh: Rule = {
  id: "dependency-on-dsh",
  summary: "No package that DSH mounts is a dependency",
  doc:
    "A profile's own `node_modules` comes before DSH's, so a dependency on a package that one of DSH's rows mounts " +
    "replaces that row with a second copy. With `@deepseek-ai/dsh-tools` the two copies disagree on a private symbol: " +
    "every tool call throws, and the unanswered call makes the provider refuse that conversation for good.",
  bad: { "package.json": '"dependencies": { "@deepseek-ai/dsh-tools": "0.1.0-rc.8" },' },
  good: { "package.json": '"dependencies": {},' },
  *check({ manifest, rows, mountsItself, isApplication }) {
    if (!mountsItself || isApplication) return;
    for (const [name] of rangesIn(manifest, "dependencies")) {
      if (!rows.some((row) => !row.own && splitSpecifier(row.name ?? "")[0] === name)) continue;
      const fatal = name === "@deepseek-ai/dsh-tools";
      const consequence = fatal ? "every tool call throws" : "DSH runs a mix of two releases once it is updated";
      yield {
        severity: fatal ? "error" : "warning",
        at: inManifest("dependencies", name),
        message: `A second copy of ${name} replaces DSH's own, so ${consequence}`,
        fix: "Move it to devDependencies: an installed plugin imports DSH's copy without declaring it",
      };
    }
  },
};
