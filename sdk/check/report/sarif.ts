import type { Finding } from "../finding.ts";
import { rules } from "../rules/mod.ts";

/** The findings as a SARIF 2.1.0 log, for code scanning. `uriOf` gives the path that the log names for a finding. */
export function toSarif(findings: readonly Finding[], uriOf = ({ file }: Finding): string => file): object {
  const described = rules.map(({ id, summary, doc }) => ({
    id,
    shortDescription: { text: summary },
    help: { text: doc, markdown: doc },
  }));
  const results = findings.map((finding) => ({
    ruleId: finding.rule,
    level: finding.severity,
    message: { text: `${finding.message}\nFix: ${finding.fix}` },
    locations: [{
      physicalLocation: {
        artifactLocation: {
          uri: uriOf(finding).split("/").map((part) => encodeURIComponent(part.toWellFormed())).join("/"),
        },
        region: { startLine: finding.line, startColumn: finding.column },
      },
    }],
  }));
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [{ tool: { driver: { name: "tenon check", rules: described } }, columnKind: "utf16CodeUnits", results }],
  };
}
