// The parts of DSH's page services that plugins use.
import type { Dispose } from "./agent-shapes.ts";
import type { ContentBlock } from "./messages.ts";

/** A value that changes over time. `getSnapshot` returns the same value until it changes. */
export interface Source<Value> {
  /** The value now. */
  getSnapshot(): Value;
  /** Calls the listener after each change, until the returned function is called. */
  subscribe(listener: () => void): Dispose;
}

/** A hook that reads a part of a source, and renders again when that part changes. */
export type Hook<Value> = <Selected>(
  select: (value: Value) => Selected,
  isEqual?: (before: Selected, after: Selected) => boolean,
) => Selected;

/** The languages of DSH's page. */
export type Language = "en" | "zh";

/** The open conversation. Its messages left this snapshot in DSH 0.1.2: read them with `useTranscript`. */
export interface SessionState {
  /** Whether a turn is running. */
  readonly running: boolean;
  /** Whether there are older messages than the 50 that the page starts with. */
  readonly hasMore: boolean;
  /** Whether the conversation has no turn yet. */
  readonly blank: boolean;
}

/** The part of the conversation that the page has loaded. */
export interface Transcript {
  /** The keys of its nodes, in order. */
  readonly order: readonly string[];
  /** The nodes, by key. */
  readonly nodes: { get(key: string): { readonly kind: string; readonly data: unknown } | undefined };
  /** The keys of each turn's nodes. */
  readonly locations: { getTurn(turn: number): readonly string[] };
}

/** The conversations in the sidebar. */
export interface SessionList {
  /** Their ids. */
  readonly ids: readonly string[];
  /** What the sidebar knows of each. */
  readonly byId: Readonly<
    Record<string, { readonly displayTitle: string; readonly cwd?: string; readonly running: boolean }>
  >;
}

/** The workspaces in the sidebar. */
export interface WorkspaceList {
  /** Each workspace. */
  readonly items: readonly { readonly workspaceId: string; readonly path: string; readonly title: string }[];
}

/** The composer. */
export interface InputState {
  /** The unsent text. */
  readonly draft: string;
}

/** What a view can do with the composer. */
export interface InputActions {
  /** Replaces the draft. `addToDraft` keeps what the person has typed. */
  setDraft(text: string): void;
  /** Sends the draft. */
  submit(): void;
}

/** A tool call as the page holds it, running or settled. */
export type ToolBlock =
  | { readonly callId: string; readonly name: string; readonly argsRaw: string }
  | {
    readonly kind: "tool-result";
    readonly seq: number;
    /** `null` when the call lies before the loaded messages. */
    readonly call: { readonly name: string; readonly argsRaw: string } | null;
    readonly content: readonly ContentBlock[];
    readonly isError: boolean;
    readonly meta?: unknown;
  };

export interface Slots {
  inject(slot: string, register: () => Dispose): Dispose;
  spec(slot: string): { readonly kind: string; readonly scope: string } | undefined;
  snapshot(): readonly object[];
}

export interface ClientSessions {
  readonly list: Source<SessionList>;
  open(id: string): void;
  fork(from: { sessionId: string; atSeq?: number; increaseTitle?: boolean }): Promise<string>;
  scope(id: string): { get(service: string): unknown } | undefined;
  binding(id: string): { readonly session: Source<SessionState> & { loadOlder(): Promise<void> } } | undefined;
}

export interface Locale extends Source<{ readonly active: string }> {
  register(namespace: string, language: string, messages: Record<string, string>): Dispose;
}

export interface ClientConnection {
  readonly rpc: {
    call(channel: string, endpoint: string, payload: unknown, signal?: AbortSignal): Promise<
      { readonly ok: true; readonly value: unknown } | { readonly ok: false; readonly error: { message: string } }
    >;
  };
}

export interface Conversation {
  /** Works only on a session's own scope: `ctx.send` finds it. */
  send(text: string): Promise<void>;
}

export interface Theme {
  getTheme(): { readonly preference: string };
}

export interface Workspaces {
  readonly list: Source<WorkspaceList>;
  startSession?(workspaceId?: string): void;
}

export interface SettingsScope {
  bind(settings: { namespace: string }):
    & Source<{ readonly status: string; readonly value: unknown }>
    & { set(field: string, value: unknown): Promise<void> };
}
