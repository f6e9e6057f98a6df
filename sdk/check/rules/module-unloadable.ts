import type { Rule } from "../rule.ts";
import { placeOf, throwsAt } from "./support/faults.ts";

export const moduleUnloadable: Rule = {
  id: "module-unloadable",
  summary: "Node can load every file of the host half",
  doc: "The host half is imported by plain Node from inside `node_modules`, where it strips no types. Each file must " +
    'parse in the format that its extension and `"type"` give it, and a JSON import needs `with { type: "json" }`.',
  bad: { "lib/store.js": "export function createStore(limit: number) {" },
  good: { "lib/store.js": "export function createStore(limit) {" },
  *check({ host }) {
    for (const seen of host.seen("unloadable")) {
      const { file, reason, offset } = seen;
      const fix = /sourceType/.test(reason)
        ? 'Set "type": "module" in package.json'
        : "Publish JavaScript that Node can run";
      const importer = seen.source.file === "package.json"
        ? { file: "package.json", path: ["exports"] }
        : placeOf(seen);
      yield* throwsAt(host, seen, `"${file}" cannot be loaded (${reason})`, fix, {
        at: offset === undefined ? importer : { file, start: offset },
      });
    }
  },
};
