import type * as client from "./client-shapes.ts";
import { type InEveryVersion, named, type ServiceEntry, typed, type TypeOf } from "./entry.ts";

/** Every service of DSH's page, by name. */
export const clientServices = {
  connection: {
    ...typed<client.ClientConnection>(),
    members: { api: { until: "0.1.2-alpha.1", instead: "the remote service" } },
  },
  conversation: typed<client.Conversation>(),
  locale: typed<client.Locale>(),
  sessions: typed<client.ClientSessions>(),
  settingsScope: { ...typed<client.SettingsScope>(), until: "0.1.7-alpha.1", instead: "configForms" },
  slots: typed<client.Slots>(),
  theme: typed<client.Theme>(),
  workspaces: {
    ...typed<client.Workspaces>(),
    members: { startSession: { until: "0.1.2-alpha.1", instead: "uiWorkspace" } },
  },

  configForms: { ...named, since: "0.1.7-alpha.1", instead: "settingsScope" },
  conversationEvents: { ...named, until: "0.1.2-alpha.1", instead: "uiConversation.events" },
  "remote.session": { ...named, since: "0.1.2-alpha.1", instead: "connection.api.sessions" },
  uiConversation: { ...named, since: "0.1.2-alpha.1", instead: "conversationEvents" },
  uiSession: { ...named, since: "0.1.6-alpha.2", instead: "the sessionId prop" },
  uiWorkspace: { ...named, since: "0.1.2-alpha.1", instead: "workspaces" },
  chatFileMentions: named,
  commandUi: named,
  conversationViews: named,
  cordisInspect: named,
  dynamicCordisRunner: named,
  inputTriggers: named,
  layout: named,
  loader: named,
  modelDirectories: named,
  modules: named,
  remote: named,
  "remote.commands": named,
  "remote.dynamicCordisRunner": named,
  "remote.fileReferences": named,
  "remote.goals": named,
  "remote.messageFeedback": named,
  "remote.pluginInventory": named,
  "remote.sessionReferenceResolver": named,
  sessionLogDownload: named,
  settingsSchema: named,
  timer: named,
  typert: named,
  uiRenderer: named,
} as const satisfies Record<string, ServiceEntry>;

/**
 * Add your own page services, or describe one that the table only names, by merging into this interface.
 * Such a service may be listed in `inject`.
 */
// deno-lint-ignore no-empty-interface
export interface CustomClientServices {}

type Table = typeof clientServices;

/** The type of each page service. */
export type ClientServices =
  & { [Name in Exclude<keyof Table, keyof CustomClientServices>]: TypeOf<Table[Name]> }
  & CustomClientServices;

/** The page services that a plugin may wait for: those that every DSH version has. */
export type SteadyClientService = InEveryVersion<Table> | keyof CustomClientServices;
