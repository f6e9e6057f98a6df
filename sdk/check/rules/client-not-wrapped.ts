import type { Rule } from "../rule.ts";
import { isNoFunction } from "../trace/builtins.ts";
import { lastName } from "../trace/source.ts";
import { PAGE_FAILS, placeOf } from "./support/faults.ts";

const fix = "Bundle it as CommonJS inside window.__ModuleLoader__.load({ id, factory(require) { … } })";

export const clientNotWrapped: Rule = {
  id: "client-not-wrapped",
  summary: "The client bundle is a classic script that registers a factory",
  doc: "The page loads the client half with a plain `<script>`. It cannot hold `import`, `export` or `import.meta`, " +
    "and it must call `__ModuleLoader__.load({ id, factory })` before it ends.",
  bad: { "lib/client.js": "export default ({" },
  good: { "lib/client.js": "globalThis.__ModuleLoader__.load({" },
  *check({ clientFile: file, clientSource: source, client }) {
    if (!file || !source) return;
    if (!("program" in source)) {
      const what = /sourceType|import\.meta/.test(source.reason)
        ? "is an ES module"
        : `does not parse (${source.reason})`;
      const message = `The client bundle ${what}, so ${PAGE_FAILS}`;
      return yield { severity: "error", at: { file, start: source.offset }, message, fix };
    }
    const registrations = client?.seen("registration") ?? [];
    for (const seen of registrations.filter(({ factory }) => isNoFunction(factory))) {
      yield { severity: "error", at: placeOf(seen), message: `The registration has no factory, so ${PAGE_FAILS}`, fix };
    }
    if (registrations.length > 0) return;
    // The trace may have lost a registration that goes a long way round.
    const loader = source.nodes("MemberExpression").some((node) =>
      [node, node.object].map(lastName).includes("__ModuleLoader__")
    );
    if (loader && !client?.seen("undefined-name").length) return;
    const message = `The client bundle never registers a factory, so ${PAGE_FAILS}`;
    yield { severity: loader ? "warning" : "error", at: { file, start: 0 }, message, fix };
  },
};
