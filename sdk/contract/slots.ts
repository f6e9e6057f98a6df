import type {
  Hook,
  InputActions,
  InputState,
  SessionList,
  SessionState,
  ToolBlock,
  WorkspaceList,
} from "./client-shapes.ts";
import { type Availability, type Typed, typed } from "./entry.ts";

/** A prop's row in the table. */
export type PropEntry = Availability & Typed<unknown>;

/** A slot's row in the table. */
export interface SlotEntry extends Availability {
  /** `list` entries need an `id`, `keyed` ones a `key`, `chain` ones a `select`; a `single` slot shows one entry. */
  readonly kind: "single" | "list" | "keyed" | "chain";
  /** Whether its views belong to a conversation: always, never (`root`), or when one is open. */
  readonly scope: "root" | "session" | "session-maybe";
  /** The props that the slot's owner passes, beside those of its scope. */
  readonly props: Readonly<Record<string, PropEntry>>;
  /** Whether its entries are shown by a `label`. */
  readonly labelled?: true;
}

const opaque = typed<unknown>();
const flag = typed<boolean>();
const text = typed<string>();
const maybeText = typed<string | undefined>();
const action = typed<() => void>();
const withText = typed<(text: string) => void>();
const pixels = typed<number>();
// No release is known for these changes: they are in DSH's source of this version at the latest.
const lateSource = "0.2.3-alpha.2";

/** The props that every view gets. */
export const rootProps = {
  useSessions: typed<Hook<SessionList>>(),
  useWorkspaces: typed<Hook<WorkspaceList>>(),
} as const satisfies Record<string, PropEntry>;

/** The props that a view in a conversation's slot gets too. */
export const sessionProps = {
  sessionId: text,
  useSession: typed<Hook<SessionState>>(),
  useProjection: typed<(key: string) => unknown>(),
  useInput: typed<Hook<InputState>>(),
  inputActions: typed<InputActions>(),
  useChat: { ...opaque, since: "0.1.2-alpha.1", instead: "useSession((session) => session.chat)" },
} as const satisfies Record<string, PropEntry>;

const inputZone = { session: typed<SessionState>(), input: typed<InputState>() };
const directoryFlow = { open: flag, busy: flag, onPicked: withText, onCancel: action, onError: withText };
const none = {};

/** Every slot of DSH's page, by name. */
export const slots = {
  "conversation.view": {
    kind: "list",
    scope: "session",
    labelled: true,
    props: {
      inspect: { ...typed<{ readonly callId: string } | null | undefined>(), until: lateSource },
      onInspectDone: { ...typed<(() => void) | undefined>(), until: lateSource },
      openView: { ...opaque, since: lateSource },
    },
  },
  "tool.call.toolview": {
    kind: "keyed",
    scope: "session",
    props: {
      callId: text,
      toolName: text,
      block: typed<ToolBlock>(),
      cwd: maybeText,
      home: maybeText,
      openFile: withText,
      inspect: typed<(() => void) | undefined>(),
      phase: { ...typed<"preparing" | "start" | "result">(), since: "0.1.7-rc.2" },
    },
  },
  "shell.overlay": { kind: "list", scope: "root", props: none },

  "settings.section": { kind: "list", scope: "root", labelled: true, props: { close: action } },
  "settings.plugins.tab": { kind: "list", scope: "root", labelled: true, props: none },
  "settings.general.item": { kind: "list", scope: "root", props: none },
  "settings.action": { kind: "list", scope: "root", props: none },
  "settings.onboarding": {
    kind: "list",
    scope: "root",
    props: { stepId: text, complete: action, openSection: withText },
  },
  "settings.plugin.item": {
    kind: "keyed",
    scope: "root",
    props: none,
    until: "0.1.6-alpha.2",
    instead: "settings.section",
  },
  "plugins.item": { kind: "list", scope: "root", props: none, since: "0.1.6-alpha.2", instead: "settings.section" },
  "settings.trigger": { kind: "single", scope: "root", props: { wide: flag } },
  "settings.header": { kind: "single", scope: "root", props: none },
  "settings.close": { kind: "single", scope: "root", props: none },

  "conversation.input.dock": { kind: "list", scope: "session", props: inputZone },
  "conversation.input.left": { kind: "list", scope: "session", props: inputZone },
  "conversation.input.right": { kind: "list", scope: "session", props: inputZone },
  "conversation.composer.dock": { kind: "list", scope: "session", props: inputZone },
  "conversation.input.overlay": { kind: "list", scope: "session", props: none },
  "conversation.input.plan": { kind: "single", scope: "session", props: { locked: flag } },
  "conversation.input.model": { kind: "single", scope: "session", props: { locked: flag } },
  "conversation.input.attachments": {
    kind: "single",
    scope: "session-maybe",
    props: { attachments: opaque, canAcceptDrop: flag, onAddImages: opaque, onRemoveImage: opaque, dropLimits: opaque },
  },
  "conversation.composer": { kind: "chain", scope: "session", props: { interactions: opaque, session: opaque } },
  "conversation.composer.bar": {
    kind: "single",
    scope: "session-maybe",
    props: {
      variant: typed<"hero" | "composer">(),
      blocked: opaque,
      disabled: opaque,
      workspacePickerOpen: opaque,
      onRequestWorkspace: opaque,
      placeholder: maybeText,
      accessory: opaque,
      overlay: opaque,
      leftItems: opaque,
      rightItems: opaque,
      footer: opaque,
    },
  },

  "conversation.session": { kind: "single", scope: "session", props: none },
  "conversation.session.header": { kind: "single", scope: "session", props: none },
  "conversation.session.header.actions": { kind: "list", scope: "session", props: none },
  "conversation.session.header.utilities": { kind: "list", scope: "session", props: none },
  "conversation.chat.assistant-actions": { kind: "list", scope: "session", props: { messageId: text } },
  "conversation.chat.commandview": { kind: "keyed", scope: "session", props: { node: opaque, compaction: opaque } },
  "conversation.chat.node": {
    kind: "keyed",
    scope: "session",
    props: {
      selectedCallId: maybeText,
      cwd: maybeText,
      openFile: withText,
      inspectCall: withText,
      forkAt: typed<(seq: number) => void>(),
      renderMessageImages: opaque,
      fileMentions: opaque,
    },
  },
  "conversation.chat.turnTail": {
    kind: "chain",
    scope: "session",
    props: { turn: opaque, seq: typed<number>(), openFile: withText },
  },
  "conversation.message.images": {
    kind: "single",
    scope: "session",
    props: { images: opaque, loadImage: opaque, align: typed<"start" | "end">() },
  },
  "conversation.details.tool": {
    kind: "single",
    scope: "session",
    props: { block: typed<ToolBlock>(), cwd: maybeText },
  },
  "tool.view.cordis": {
    kind: "keyed",
    scope: "session",
    props: { pluginId: text, packageId: text, pluginRunId: text },
  },

  "conversation.hero.agentPreset": { kind: "single", scope: "root", props: none },
  "conversation.hero.brand.mark": { kind: "single", scope: "root", props: { size: pixels, className: maybeText } },
  "conversation.hero.workspace": {
    kind: "single",
    scope: "root",
    props: { open: flag, anchorRef: opaque, selectedId: maybeText, onPick: withText, onClose: action },
  },
  "conversation.hero.workspace.directoryFlow": { kind: "single", scope: "root", props: directoryFlow },

  "sidebar": { kind: "single", scope: "root", props: { collapsed: flag, width: pixels } },
  "sidebar.brand.mark": { kind: "single", scope: "root", props: { size: pixels } },
  "sidebar.brand.name": { kind: "single", scope: "root", props: none },
  "sidebar.footer.action": { kind: "list", scope: "root", props: { wide: flag } },
  "sidebar.settings": { kind: "single", scope: "root", props: { wide: flag } },
  "sidebar.workspaces": { kind: "single", scope: "root", props: { wide: flag, expandSidebar: action } },
  "sidebar.workspaces.directoryFlow": { kind: "single", scope: "root", props: directoryFlow },

  "root": { kind: "single", scope: "root", props: none },
  "conversation": { kind: "single", scope: "session-maybe", props: none },
  "details": { kind: "single", scope: "session", props: none },
} as const satisfies Record<string, SlotEntry>;
