import type { Agent, Session, Step, StepDecision, ToolCall, ToolOutcome, ToolPermission } from "./agent-shapes.ts";
import { type Availability, type Typed, typed } from "./entry.ts";
import type { CommandResult } from "./host-shapes.ts";
import type { SessionEvent } from "./messages.ts";

/** An event's row in the table. */
export interface EventEntry extends Availability, Typed<unknown> {
  /** Whether listeners form a chain: each gets `next` as its last argument and returns the outcome. */
  readonly chained: boolean;
}

type Notice<Args extends unknown[]> = (...args: Args) => void | Promise<void>;
type Link<Args extends unknown[], Outcome> = (...args: [...Args, next: () => Promise<Outcome>]) => Promise<Outcome>;

const notice = <Args extends unknown[] = unknown[]>(): { chained: false } & Typed<Notice<Args>> => ({ chained: false });
const chain = <Args extends unknown[], Outcome>(): { chained: true } & Typed<Link<Args, Outcome>> => ({
  chained: true,
});

const namedNotice = notice();
const namedChain = { ...typed<(...args: unknown[]) => unknown>(), chained: true };

/** Every event of DSH's host, by name. */
export const hostEvents = {
  "agent/created": notice<[{ agent: Agent }]>(),
  "agent/disposed": notice<[{ agent: Agent }]>(),
  "agent/error": notice<[{ agent: Agent; turn: number; step: number; error: unknown }]>(),
  "agent/pre-step": chain<[Step], StepDecision>(),
  "agent/session-start": {
    ...notice<[{ agent: Agent; source: string }]>(),
    until: "0.1.6-alpha.1",
    instead: "agent/created",
  },
  "agent/status": notice<[{ agent: Agent; status: Agent["status"] }]>(),
  "agent/turn-stopping": notice<[{ agent: Agent; turn: number; signal: AbortSignal }]>(),
  "session/created": notice<[Session]>(),
  "session/disposed": notice<[Session]>(),
  "session/event": notice<[Session, SessionEvent]>(),
  "tools/pre-execute": chain<[ToolCall], ToolPermission>(),
  "tools/result": notice<[ToolCall, ToolOutcome]>(),

  "credentials/reference-updated": { ...namedNotice, since: "0.1.1-rc.1", instead: "credentials/updated" },
  "credentials/updated": { ...namedNotice, until: "0.1.1-rc.1", instead: "credentials/reference-updated" },
  "loader/volatile-update": { ...namedNotice, since: "0.1.7-alpha.1" },
  "agent-loop/config-start-failed": namedNotice,
  "agent-preset/selected": namedNotice,
  "agent/inbox/claimed": namedNotice,
  "agent/inbox/discarded": namedNotice,
  "agent/inbox/inserted": namedNotice,
  "commands/change": namedNotice,
  "cordis/dynamic-package": namedNotice,
  "cordis/dynamic-retract": namedNotice,
  "cordis/inspect-query": namedNotice,
  "cordis/inspect-query-resolved": namedNotice,
  "cordis/request-run": namedNotice,
  "cordis/request-run-resolved": namedNotice,
  "domain/changed": namedNotice,
  "fs/observed": namedNotice,
  "goal/changed": namedNotice,
  "llm/adapters-updated": namedNotice,
  "session/flush": namedNotice,
  "settings/document-updated": namedNotice,
  "settings/updated": namedNotice,
  "skills/change": namedNotice,
  "subagent/end": namedNotice,
  "subagent/provider-added": namedNotice,
  "subagent/provider-removed": namedNotice,
  "subagent/start": namedNotice,
  "system-prompt/change": namedNotice,
  "tools/change": namedNotice,
  "workflow/agent-end": namedNotice,
  "workflow/agent-start": namedNotice,
  "workflow/end": namedNotice,
  "workflow/log": namedNotice,
  "workflow/phase": namedNotice,
  "workflow/start": namedNotice,
  "agent/request": namedChain,
  "agent/request-error": namedChain,
  "approval/request": namedChain,
  "fs/edit-intent": namedChain,
  "fs/write-intent": namedChain,
  "llm/stream": namedChain,
  "session-telemetry/record": namedChain,
  "system-prompt/assemble": namedChain,
  "tools/code-dispatch-log": namedChain,
  "tools/execute": namedChain,
  "tools/post-execute": namedChain,
} as const satisfies Record<string, EventEntry>;

/** Every event of DSH's page, by name. */
export const clientEvents = {
  "command/executed": notice<[sessionId: string, name: string, result: CommandResult]>(),
  "connection/reset": notice<[]>(),
  "locale/change": notice<[{ active: string }]>(),
  "slots/changed": notice<[slot: string]>(),
  "theme/change": notice<[{ preference: string }]>(),

  "slash/input-begin-command": namedNotice,
  "slash/input-consume-token": namedNotice,
  "slash/input-insert-reference": namedNotice,
  "slash/input-insert-text": namedNotice,
} as const satisfies Record<string, EventEntry>;
