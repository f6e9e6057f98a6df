import { isJs, isMapping } from "../../manifest/patch.ts";
import type { TreeRow } from "../rows.ts";
import type { Fault, Mend, Rule } from "../rule.ts";
import type { Subject } from "../subject.ts";
import { traceExpression } from "../trace/mod.ts";
import { parseSource } from "../trace/source.ts";
import { BOOT_FAILS } from "./support/faults.ts";
import { valuesIn } from "./support/patch-values.ts";
import { stock } from "../../contract/stock/mod.ts";

/** Quotes the first unquoted `!!js a ? b : c` of the patch. */
function quoteTernary({ files, patchFile: file = "" }: Subject): Mend | undefined {
  const match = /(?<=!!js +)[^\s'"|>][^\n#]{0,200} \? [^\n#]{0,200}: [^\n#]*[^\s#]/.exec(files.read(file));
  return match
    ? { file, start: match.index, end: match.index + match[0].length, text: JSON.stringify(match[0]) }
    : undefined;
}

/** The services that a row's expressions may read, where all are known. */
function injectedInto(row: TreeRow, { host }: Subject): string[] | undefined {
  const own = row.own
    ? host.plugins.find((plugin) => plugin.row === row)?.injected
    : stock.host.rows.find(({ id }) => id === row.row.id)?.inject;
  return own && [...own, ...row.inject];
}

function faultOf(expression: string, injected: string[] | undefined, subject: Subject): [string, string] | undefined {
  const source = parseSource("!!js", expression, ["script"]);
  if (!("program" in source)) return [`is not JavaScript (${source.reason})`, "Correct it, and put it in quotes"];
  const trace = traceExpression(source, injected, subject.resolver, subject.offers.host);
  for (const { name, reach } of trace.seen("undefined-name")) {
    if (reach === "load") {
      return [`reads "${name}", which is not defined`, "Use process, dshHomePath or an injected service"];
    }
  }
  for (const { name, reach } of trace.seen("uninjected")) {
    if (reach === "load") return [`reads the service "${name}" without inject`, `Add inject: [${name}] to the row`];
  }
}

export const patchExpression: Rule = {
  id: "patch-expression",
  summary: "Every !!js expression evaluates",
  doc:
    "DSH evaluates `!!js` at boot, with the row's context, `ctx` and Node's globals in scope; there is no `require`. " +
    "An unquoted `a ? b : c` is read by YAML as a mapping, so the plugin gets an object in place of the value.",
  bad: { "cordis.patch.yml": "limit: !!js process.env.CI ? 5 : 20" },
  good: { "cordis.patch.yml": "limit: 20" },
  *check(subject) {
    for (const row of subject.rows) {
      for (const key of row.row.group ? ["disabled"] as const : ["disabled", "config"] as const) {
        const start = row.enabled === false ? undefined : row.pathOf(key);
        for (const { value, path } of start ? valuesIn(row.row[key], start) : []) {
          const severity: Fault["severity"] = row.enabled || key === "disabled" ? "error" : "warning";
          const at = subject.inPatch(path);
          // js-yaml takes the text before the colon for a key, and turns that tagged key into this string.
          if (isMapping(value) && Object.hasOwn(value, "[object Object]")) {
            const message = `The unquoted ternary of "${path.at(-1)}" parses as a mapping, so it is never evaluated`;
            yield { severity, at, message, fix: "Put the whole expression in quotes", mend: quoteTernary(subject) };
          }
          if (!isJs(value) || typeof value.__jsExpr !== "string") continue;
          const fault = faultOf(value.__jsExpr, key === "disabled" ? [] : injectedInto(row, subject), subject);
          if (fault) {
            yield {
              severity,
              at,
              message: `The expression of "${path.at(-1)}" ${fault[0]}, so ${BOOT_FAILS}`,
              fix: fault[1],
            };
          }
        }
      }
    }
  },
};
