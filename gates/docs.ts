import { probe } from "./support/deno.ts";
import { gateOfChecks } from "./support/problems.ts";

// Loaded on demand: `deno task mutations` imports every gate, and must stay quick.
export const docs = gateOfChecks(
  "docs",
  "Samples compile, commands exist, links hold, and every export is documented",
  {
    "code-samples": async (request) => (await import("./docs/code.ts")).brokenCode(request),
    "data-samples": async (request) => (await import("./docs/data.ts")).brokenData(request),
    "command-samples": async (request) => (await import("./docs/commands.ts")).brokenCommands(request),
    "limits-listed": async (request) => (await import("./docs/limits.ts")).unlistedLimits(request),
    "links": (request) => probe("site-links", request),
    "exports-documented": (request) => probe("undocumented", request),
  },
);
