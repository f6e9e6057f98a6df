import { type InEveryVersion, named, type ServiceEntry, typed, type TypeOf } from "./entry.ts";
import type * as host from "./host-shapes.ts";

const inPreset = { ...named, mounted: false, instead: "agentPresets.serviceFor(agent, name)" } as const;

/** Every service of DSH's host, by name. */
export const hostServices = {
  agentDefaultModel: typed<host.AgentDefaultModel>(),
  agentPresets: typed<host.AgentPresets>(),
  agents: typed<host.Agents>(),
  apiProxy: { ...typed<host.ApiProxy>(), until: "0.1.2-alpha.1", instead: "the service that owns the operation" },
  commands: typed<host.Commands>(),
  connection: {
    ...typed<host.HostConnection>(),
    members: {
      "rpc.handle": { until: "0.1.5-alpha.1", instead: "connection.fetch.register" },
      fetch: { since: "0.1.5-alpha.1", instead: "connection.rpc.handle" },
      requestRejection: { since: "0.1.2-alpha.1" },
    },
  },
  dshHomePath: typed<(...segments: string[]) => string>(),
  goals: typed<host.Goals>(),
  jobs: typed<host.Jobs>(),
  llm: typed<host.Llm>(),
  permissionPresets: typed<host.PermissionPresets>(),
  sessionPersistence: {
    ...typed<host.SessionPersistence>(),
    members: {
      load: { until: "0.1.5-alpha.1", instead: "sessionQuery.readSession" },
      readFrom: { until: "0.1.5-alpha.1", instead: "sessionQuery.readSession" },
      listSnapshots: { until: "0.1.5-alpha.1", instead: "sessionQuery.listSessions" },
      open: { since: "0.1.5-alpha.1", instead: "sessionQuery.readSession" },
    },
  },
  sessionProjections: typed<host.SessionProjections>(),
  sessionQuery: typed<host.SessionQuery>(),
  sessions: typed<host.Sessions>(),
  settings: {
    ...typed<host.Settings>(),
    members: {
      register: { until: "0.1.7-alpha.1", instead: "a settings file of the plugin's own" },
      installSection: { since: "0.1.2-alpha.2", until: "0.1.7-alpha.1" },
    },
  },
  skills: typed<host.Skills>(),
  storageDomain: typed<host.StorageDomain>(),
  systemPrompt: typed<host.SystemPrompt>(),
  tokenMeter: typed<host.TokenMeter>(),
  tools: typed<host.Tools>(),
  webServer: typed<host.WebServer>(),
  workspaceRegistry: typed<host.WorkspaceRegistry>(),

  codeRuntime: { ...named, until: "0.1.6-alpha.1", instead: "the ptc-runtime package" },
  webRuntime: { ...named, until: "0.2.1-alpha.1", instead: "webStartup" },
  agentLoop: named,
  appExit: named,
  approval: named,
  attachments: named,
  clientModules: named,
  cmdlineArgs: named,
  cordisInspect: named,
  credentials: named,
  directoryPicker: named,
  dynamicCordisRunner: named,
  fileReferences: named,
  fs: named,
  hmr: named,
  launchEnvironment: named,
  loader: named,
  messageFeedback: named,
  pluginInventory: named,
  sandbox: named,
  sandboxPolicy: named,
  sessionProjectionCache: named,
  sessionReferenceResolver: named,
  sessionTelemetry: { ...named, canBeOff: true },
  sessionTitle: named,
  shell: named,
  shellEnv: named,
  spillStore: named,
  storage: named,
  "storage.backend.json": named,
  subagents: named,
  subprocess: named,
  timer: named,
  typert: named,
  typertGateway: named,
  userQuestions: named,
  web: named,
  webStartup: named,

  compaction: inPreset,
  planMode: { ...inPreset, ...typed<host.PlanMode>() },
  terminals: inPreset,
  toolResultPruner: inPreset,
  workflowEngine: inPreset,
  invariants: { ...named, mounted: false, until: "0.2.1-alpha.1" },
} as const satisfies Record<string, ServiceEntry>;

/**
 * Add your own host services, or describe one that the table only names, by merging into this interface.
 * Such a service may be listed in `inject`.
 */
// deno-lint-ignore no-empty-interface
export interface CustomHostServices {}

type Table = typeof hostServices;
type Mounted = { [Name in keyof Table]: Table[Name] extends { mounted: false } ? never : Name }[keyof Table];

/** The type of each host service. */
export type HostServices =
  & { [Name in Exclude<Mounted, keyof CustomHostServices>]: TypeOf<Table[Name]> }
  & CustomHostServices;

/** The host services that a plugin may wait for: those that every DSH version mounts. */
export type SteadyHostService = (InEveryVersion<Table> & Mounted) | keyof CustomHostServices;
