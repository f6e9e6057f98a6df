import type { Rule } from "../rule.ts";
import { throwsAt } from "./support/faults.ts";

const COMMON_JS = ["require", "module", "exports", "__dirname", "__filename"];

function fixFor(name: string, half: string): string {
  if (!COMMON_JS.includes(name)) {
    if (half === "client" && ["process", "Buffer", "global"].includes(name)) {
      return "Have the bundler define it, or do without";
    }
    return half === "host" && ["window", "document"].includes(name)
      ? "Move this to the client half"
      : "Import or declare it";
  }
  if (half === "host") return "An ES module has import, import.meta.dirname and createRequire in its place";
  return "The factory is given require alone: declare `var module = { exports: {} }, exports = module.exports` in it";
}

export const nameUndefined: Rule = {
  id: "name-undefined",
  summary: "Every name that is read during the load is defined",
  doc: "A page has no `process`, and a client factory has no `module` or `exports` unless it declares them. An ES " +
    "module has no `require` or `__dirname`. A name that is tested with `typeof` first is left alone.",
  bad: { "lib/client.js": 'module.exports = { inject: ["slots"], apply };' },
  good: { "lib/client.js": 'return { inject: ["slots"], apply };' },
  *check({ traces }) {
    for (const trace of traces) {
      for (const seen of trace.seen("undefined-name")) {
        // Bundled libraries name many globals on paths that never run, but no such path makes an ES module CommonJS.
        if (seen.reach === "load" || (trace.half === "host" && ["require", "__dirname"].includes(seen.name))) {
          yield* throwsAt(trace, seen, `"${seen.name}" is not defined`, fixFor(seen.name, trace.half));
        }
      }
    }
  },
};
