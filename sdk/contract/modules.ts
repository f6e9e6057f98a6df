import type { Availability } from "./entry.ts";

// No release is known for these additions: they are in DSH's source of this version at the latest.
const lateSource = { since: "0.2.3-alpha.2", instead: "a bundled copy" } as const;

/** The modules that a client bundle may `require` without declaring them. Everything else must be bundled. */
export const browserModules = {
  "react": {},
  "react/jsx-runtime": {},
  "react-dom": {},
  "react-dom/client": {},
  "@deepseek-ai/cordis": {},
  "@deepseek-ai/dsh-client-ui-slots": {},
  "@deepseek-ai/dsh-client-ui-primitives": {},
  "@deepseek-ai/dsh-client-runtime/client": { until: "0.1.2-alpha.1", instead: "@deepseek-ai/dsh-client-store" },
  "@deepseek-ai/dsh-client-store": { since: "0.1.2-alpha.1", instead: "@deepseek-ai/dsh-client-runtime/client" },
  "@deepseek-ai/dsh-client-ui-dockkit": lateSource,
  "@deepseek-ai/dsh-client-ui-cli-account": lateSource,
  "@tanstack/react-virtual": lateSource,
  "zod": lateSource,
} as const satisfies Record<string, Availability>;
