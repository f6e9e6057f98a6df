import type { Availability } from "./entry.ts";

/** Row ids that DSH took after the pinned version. A repeated id stops the boot. */
export const laterRowIds: Readonly<Record<string, Availability>> = {
  "file-upload": { since: "0.1.3-alpha.1" },
  "workspace-files": { since: "0.1.5-alpha.1" },
};

const settingsHelper = { until: "0.1.2-alpha.2", instead: "a plain string with settings.register" };

/** DSH's packages (`name`) and their exports (`name#export`) that only some versions have. */
export const driftingExports: Readonly<Record<string, Availability>> = {
  "@deepseek-ai/dsh-host-apiproxy": { until: "0.1.2-alpha.1", instead: "the service that owns the operation" },
  "@deepseek-ai/dsh-invariants": { until: "0.2.1-alpha.1" },
  "@deepseek-ai/dsh-llm#CallId": { until: "0.1.2-alpha.1", instead: "ToolCallId" },
  "@deepseek-ai/dsh-llm#ToolCallId": { since: "0.1.2-alpha.1", instead: "CallId" },
  "@deepseek-ai/dsh-session#appendPluginRecord": { since: "0.2.1-rc.2" },
  "@deepseek-ai/dsh-settings#installSettingsSection": settingsHelper,
  "@deepseek-ai/dsh-settings#settingsNamespace": settingsHelper,
  "@deepseek-ai/dsh-util-values": { since: "0.1.2-alpha.1" },
};

/** Ways of working that only some versions of DSH have. */
export const practices = {
  /** Icons named by their size, such as `IconWarningOutline16`. */
  sizedIcons: { until: "0.1.7-alpha.1", instead: "an SVG of the plugin's own" },
  /** `chat`, `nodes`, `partial` and `runningCalls` in the snapshot of `useSession`. */
  transcriptInSession: { until: "0.1.2-alpha.1", instead: "the useChat prop" },
  /** Injected messages whose source is `{ kind: "plugin" }`. */
  pluginSourceKind: { until: "0.1.7-alpha.1", instead: '"plugin:<name>" when session.header.version >= 4' },
  /** Logs that hold a source kind of a plugin's own. The migration to format 3 refuses them. */
  ownSourceKinds: { until: "0.1.5-alpha.1" },
  /** Installing whatever the DSH peers of a plugin say. */
  uncheckedPeers: { until: "0.1.7-rc.1" },
  /** Installing whatever `engines.dsh` says. */
  uncheckedEngine: { until: "0.2.1-alpha.4" },
} as const satisfies Record<string, Availability>;

/** The kinds of message source that DSH itself writes. */
export const sourceKinds: readonly string[] = [
  "agent-instructions",
  "coordinator",
  "goal",
  "model",
  "plugin",
  "session-reference",
  "skill-catalog",
  "skill-invocation",
  "subagent-report",
  "subagent-settled",
  "tool",
  "user",
];

/** Releases of DSH, oldest first, as far as they are known. */
export const knownReleases: readonly string[] = [
  "0.0.1-rc.1",
  ...[5, 6, 7, 8].map((candidate) => `0.1.0-rc.${candidate}`),
  "0.1.1-rc.1",
  "0.1.1-rc.2",
  "0.1.2-alpha.1",
  "0.1.3-alpha.1",
  "0.1.5-alpha.1",
  "0.1.6-alpha.1",
  "0.1.7-rc.2",
  "0.2.0-rc.2",
  "0.2.1-rc.2",
  "0.2.2-rc.5",
  "0.2.3-alpha.2",
];
