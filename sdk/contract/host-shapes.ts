// The parts of DSH's host services that plugins use. An optional member is one that a later version drops.
import type { Agent, Dispose, Session, ToolRun } from "./agent-shapes.ts";
import type { Json, SessionEvent, SessionHeader, TextBlock } from "./messages.ts";
import type { ModelChunk, ModelInfo, ModelRequest, ModelSelection } from "./model-shapes.ts";
import type { Refused } from "./refused.ts";

export interface Tools {
  register(tool: {
    name: string;
    description: string;
    parameters:
      | { type: "object"; [keyword: string]: unknown }
      | Refused<"parameters must be a JSON Schema of type object: use defineTool() with a schema">;
    output: {
      schema: object;
      render(args: unknown, value: unknown): TextBlock[];
      presentationMeta?(args: unknown, value: unknown): Json;
    };
    execute(args: unknown, run: ToolRun): Promise<unknown>;
    timeoutMs?: number;
    isConcurrencySafe?(args: unknown): boolean;
  }): Dispose;
  get(name: string, agent?: object): { readonly description: string } | undefined;
}

export interface Skills {
  register(skill: { name: string; description: string; whenToUse?: string; content: string; source: string }): Dispose;
}

type PromptText = (assembly: { readonly agent?: Agent }) => string;

export interface SystemPrompt {
  section(section: { name: string; order: number; text: string | PromptText }): Dispose;
  context(context: { name: string; order: number; text: string | PromptText }): Dispose;
  variable(name: string, value: PromptText): Dispose;
}

/** What a slash command shows the person who typed it. */
export interface CommandResult {
  /** Whether it worked. */
  readonly kind: "success" | "error";
  /** What to show. */
  readonly text?: string;
}

export interface Commands {
  register(command: {
    name: string;
    description: string;
    input?: { hint: string };
    handler(call: { agent: Agent; rawInput: string; signal: AbortSignal }): CommandResult | Promise<CommandResult>;
  }): Dispose;
}

export interface Llm {
  stream(request: ModelRequest): AsyncIterable<ModelChunk>;
  listProviders(): readonly { readonly id: string; readonly name: string }[];
  listModels(provider: string): Promise<readonly { readonly id: string; readonly name: string }[]>;
  resolveModelInfo(provider: string, model: string, signal?: AbortSignal): Promise<ModelInfo>;
}

export interface AgentDefaultModel {
  currentSelection(): ModelSelection;
  saveSelection(selection: ModelSelection): Promise<void>;
}

export interface Sessions {
  get(id: string): Session | undefined;
  list(): readonly Session[];
  flush(session: Session): Promise<boolean>;
}

type SessionRecords = Promise<readonly { readonly header: SessionHeader; readonly live: boolean }[]>;

export interface SessionQuery {
  /** Blocks the host for as long as the log takes to read: prefer `readTurns` and `readEvents`. */
  readSession(id: string): Promise<{ readonly session: SessionHeader; readonly events: readonly SessionEvent[] }>;
  listSessions(): SessionRecords;
  filterSessions(filters: readonly { kind: "cwd"; values: readonly string[] }[]): SessionRecords;
  filterEvents(
    id: string,
    filters: readonly { kind: "text"; text: string }[],
  ): Promise<readonly { readonly seq: number; readonly text: string }[]>;
  readSurface(id: string): Promise<{ readonly events: readonly SessionEvent[] }>;
  readTitle(id: string): Promise<{ readonly title: string } | undefined>;
  /** Throws in the stock profile, where search is switched off. */
  searchSessions(request: { query: string }): Promise<{ readonly items: readonly unknown[] }>;
}

export interface SessionPersistence {
  locate?(header: SessionHeader): { readonly path: string } | undefined;
  inspect?(id: string): Promise<{ readonly meta: SessionHeader; readonly events: readonly SessionEvent[] }>;
}

export interface SessionProjections {
  /** Takes another shape from 0.1.1 on: `addProjection` serves both. */
  register(projection: object): unknown;
}

export interface Settings {
  register?(namespace: string, schema: object, options?: object): {
    get(): unknown;
    update(patch: object): Promise<void>;
    replace(section: object): Promise<void>;
    watch(listener: (next: unknown) => void): Dispose;
  };
}

export interface StorageDomain {
  open(domain: { name: string; version: number; tables: object }): Promise<{
    table(name: string): { get(key: string): unknown; put(key: string, value: unknown): Promise<void> };
    close(): Promise<void>;
  }>;
}

type ProxyCall<Payload, Value> = (request: { rpcId: string; payload: Payload }) => Promise<{
  readonly result:
    | { readonly ok: true; readonly value: Value }
    | { readonly ok: false; readonly error: { readonly code: string; readonly message: string } };
}>;

export interface ApiProxy {
  readonly sessions: {
    create: ProxyCall<
      { workspaceId?: string; cwd?: string; sessionId?: string; agentPreset?: string },
      { sessionId: string }
    >;
    fork: ProxyCall<{ sessionId: string; atSeq?: number }, { sessionId: string }>;
    rename: ProxyCall<{ sessionId: string; title: string }, { title: string }>;
    models: ProxyCall<{ sessionId: string }, { current: ModelSelection }>;
    /** Also changes the user's default model. */
    selectModel: ProxyCall<{ sessionId: string } & ModelSelection, { selected: ModelSelection }>;
  };
}

export interface Agents {
  get(id: string): Agent | undefined;
}

export interface AgentPresets {
  composedPreset(agentScope: Agent["ctx"]): string | undefined;
  serviceFor(agent: Pick<Agent, "ctx">, name: "planMode"): PlanMode | undefined;
  serviceFor(agent: Pick<Agent, "ctx">, name: string): unknown;
}

export interface WorkspaceRegistry {
  resolveByPath(path: string): Promise<{ readonly id: string } | undefined>;
  list(): readonly { readonly id: string; readonly path: string; readonly title: string }[];
}

export interface PermissionPresets {
  current(events: readonly SessionEvent[]): string;
  set(session: Session, preset: string): void;
}

export interface Goals {
  /** A goal that is `active` and `armed` starts turns by itself. */
  get(agent: Agent): {
    readonly objective: string;
    readonly phase: "active" | "paused" | "blocked" | "complete";
    readonly activation: "armed" | "disarmed";
  } | undefined;
}

export interface Jobs {
  /** Background commands. A subagent in the background is a session of its own, and not among them. */
  list(agent?: Agent): readonly {
    readonly status: "running" | "stopping" | "completed" | "killed" | "failed";
    readonly ownerSession?: string;
  }[];
}

export interface PlanMode {
  /** `pending` is a choice that takes effect at the next step. */
  get(agent: Agent): { readonly active: boolean; readonly pending?: boolean };
  set(agent: Agent, active: boolean): "committed" | "queued" | "cancelled" | "noop";
}

export interface TokenMeter {
  measure(session: Session): { readonly totalTokens: number };
}

export interface HostConnection {
  readonly rpc: {
    /** Throws from 0.1.5 on: the `api` of `defineHost` serves every version. */
    handle(
      channel: string,
      handler: (endpoint: string, payload: unknown, signal: AbortSignal) => Promise<{ ok: true; value: unknown }>,
      options: { authority: "loopback" | "trusted-host" },
    ): unknown;
  };
}

export interface WebServer {
  readonly port: number;
  /** A raw route answers any web page, so the SDK does not describe one: use the `api` of `defineHost`. */
  readonly register: object;
}
