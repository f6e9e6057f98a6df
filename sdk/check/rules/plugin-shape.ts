import type { Fault, Rule } from "../rule.ts";
import { isNoFunction } from "../trace/builtins.ts";
import type { Started } from "../trace/mod.ts";
import { isNullish, List, Obj, Thing, truthOf, typeOf } from "../trace/values.ts";
import { outcomeOf, placeOf, placeOfValue } from "./support/faults.ts";

/** What is wrong with a plugin as Cordis reads it: the fault, the mend, and the value at fault. */
function* faultsOf({ exports, plugin, apply, Config, injectValue }: Started): Iterable<[string, string, unknown?]> {
  if (isNoFunction(apply) || (!(plugin instanceof Thing))) {
    const hidden = exports instanceof Obj && exports !== plugin && typeOf(exports.peek("apply")) === "function";
    yield hidden ? ["The default export hides the named export apply", "Remove the default export", plugin] : [
      "The module gives neither a function nor an object with apply",
      "Export apply(ctx); a factory must return its exports",
    ];
  }
  const written = Config instanceof Obj && Config.spot && !Config.proto && Config.has("~standard") === false;
  const plainFunction = Config instanceof Obj && Config.spot && Config.type === "function" && Config.closed &&
    Config.cells.size === 0;
  if (written || plainFunction || Config instanceof List || (!(Config instanceof Thing) && truthOf(Config))) {
    yield [
      "Config is not a Standard Schema",
      "Build it with schemastery or zod, or give plain defaults another name",
      Config,
    ];
  }
  if (!(injectValue instanceof Thing) && !isNullish(injectValue) && injectValue) {
    yield ["inject is not a list", `Write ["${injectValue}"]`];
  } else if (
    injectValue instanceof Obj && ["required", "optional"].some((key) => injectValue.peek(key) instanceof List)
  ) {
    const fix = "List the required services, and reach the others with ctx.get(name)";
    yield ['This Cordis takes "required" and "optional" in inject for names of services', fix, injectValue];
  }
}

export const pluginShape: Rule = {
  id: "plugin-shape",
  summary: "Each half exports a plugin as Cordis expects it",
  doc:
    "A plugin is a function, a class, or an object with `apply`. A default export replaces the named ones, `inject` " +
    "and `Config` included. `inject` is a list of names, and `Config` must be a Standard Schema: a plain object of " +
    "defaults under that name throws.",
  bad: { "lib/index.js": "export const Config = { limit: 10 };" },
  good: {
    "lib/index.js": "export const Config = z.object({ folder: z.string().required(), limit: z.number().default(10) });",
  },
  *check({ traces }) {
    for (const trace of traces) {
      for (const started of trace.plugins) {
        // A main entry that no row mounts may well be a library.
        if (trace.half === "host" && !started.row) continue;
        const { exports, plugin, spot } = started;
        const severity: Fault["severity"] = started.certain ? "error" : "warning";
        for (const [what, fix, value] of faultsOf(started)) {
          const at = value instanceof Obj ? placeOfValue(value, spot) : placeOf(spot);
          yield { severity, at, message: `${what}, so ${outcomeOf(trace)}`, fix };
        }
        const lost = exports instanceof Obj && exports !== plugin && exports.peek("inject");
        if (lost instanceof List && lost.items.length > 0 && started.injectValue === undefined) {
          const message = "The default export hides the named export inject, so the plugin waits for no service";
          yield { severity: "warning", at: placeOfValue(lost, spot), message, fix: "Remove the default export" };
        }
      }
    }
  },
};
