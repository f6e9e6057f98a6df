import { stock } from "../../contract/stock/mod.ts";
import type { Rule } from "../rule.ts";
import type { Trace } from "../trace/mod.ts";
import type { Seen } from "../trace/run.ts";
import { peek, type Value } from "../trace/values.ts";
import { entryOf } from "../version.ts";
import { throwsAt } from "./support/faults.ts";

/** The kind of name that a call claims, and the name. */
function claimOf({ service, member, args: [first, second] }: Seen<"call">): [kind: string, name: Value] | undefined {
  const byName = (kind: string): [string, Value] => [kind, peek(first, "name")];
  switch (`${service}.${member}`) {
    case "tools.register":
      return byName("tool");
    case "commands.register":
      return byName("command");
    case "systemPrompt.section":
    case "systemPrompt.context":
      return byName(`prompt ${member}`);
    case "systemPrompt.variable":
      return ["prompt variable", first];
    case "settings.register":
      return ["settings namespace", first];
    case "connection.rpc.handle":
      return ["prefix route", first];
    case "locale.register":
      return typeof second === "string" ? undefined : ["locale namespace", first];
    case "webServer.register": {
      const kind = peek(first, "kind");
      return typeof kind === "object"
        ? undefined
        : [kind === "exact" ? "exact route" : "prefix route", peek(first, "path")];
    }
  }
}

/** Every known name that a half registers. */
export function* claimsOf(trace: Trace): Iterable<{ kind: string; name: string; seen: Seen<"call"> }> {
  for (const seen of trace.seen("call")) {
    const [kind, name] = claimOf(seen) ?? [];
    if (kind !== undefined && typeof name === "string") yield { kind, name, seen };
  }
}

export const nameTaken: Rule = {
  id: "name-taken",
  summary: "No tool, command, route or namespace is registered twice",
  doc:
    "Tools, commands, prompt sections, routes, and settings and locale namespaces each have one owner, and a second " +
    "registration throws. This rule knows DSH's own names and the plugin's; `--boot` with several packages finds " +
    "clashes between plugins.",
  bad: { "lib/index.js": 'name: "export",' },
  good: { "lib/index.js": 'name: "note",' },
  *check(subject) {
    // A row that the patch turns off gives up its names.
    const stockHolds = subject.surveyed && !subject.rows.some(({ own, pathOf }) => !own && pathOf("disabled"));
    for (const trace of subject.traces) {
      const claimed = new Set<string>();
      for (const { kind, name, seen } of claimsOf(trace)) {
        const fix = "Choose a name that starts with the plugin's own";
        if (subject.mountsItself && !subject.isApplication && entryOf(stock[trace.half].taken, kind)?.includes(name)) {
          yield* throwsAt(trace, seen, `DSH has the ${kind} "${name}" already`, fix, { certain: stockHolds });
        } else if (seen.reach === "load") {
          if (claimed.has(`${kind} ${name}`)) {
            yield* throwsAt(trace, seen, `The ${kind} "${name}" is registered twice`, fix);
          }
          claimed.add(`${kind} ${name}`);
        }
      }
    }
  },
};
