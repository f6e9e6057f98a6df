import type { Session } from "../contract/agent-shapes.ts";
import type { SessionEvent, SessionHeader } from "../contract/messages.ts";
import { eventsOf } from "../session/events.ts";
import { findLogs } from "../session/log/find.ts";
import { readLog } from "../session/log/read.ts";
import { createPacer } from "../session/pacer.ts";
import { type Turn, TurnFolder } from "../session/turns.ts";
import type { HostScope } from "./context.ts";

/** A session's whole log. */
export interface History {
  /** Its first record. */
  readonly header: SessionHeader;
  /** Its events, without streamed deltas. */
  readonly events: readonly SessionEvent[];
}

type Reader = Pick<HostScope, "get" | "dshHome">;

interface Fold {
  readonly folder: TurnFolder;
  taken: number;
}

const BATCH = 256;
// Weak, so that a fold goes when DSH drops its session.
const folds = new WeakMap<Session, Fold>();

const isWhole = (event: SessionEvent): boolean => event.type !== "assistant/chunk";

async function readStored(ctx: Reader, id: string): Promise<History | undefined> {
  const [file] = await findLogs({ home: ctx.dshHome, id });
  const log = file && await readLog(file.path);
  // A profile that keeps its logs elsewhere may have left an old copy here.
  const location = log?.header && ctx.get("sessionPersistence")?.locate?.(log.header);
  if (log?.header && (!location || location.path === file.path)) return { header: log.header, events: log.events };

  // Only DSH can read another kind of store, and it blocks while it does.
  const stored = await ctx.get("sessionQuery")?.readSession(id).catch((error: { code?: string }) => {
    if (!error.code?.endsWith("NOT_FOUND")) throw error;
  });
  return stored ? { header: stored.session, events: stored.events.filter(isWhole) } : undefined;
}

/** A session's whole log, open or stored, without stalling the host; `undefined` if there is no such session. */
export async function readEvents(ctx: Reader, sessionId: string): Promise<History | undefined> {
  const live = ctx.get("sessions")?.get(sessionId);
  return live ? { header: live.header, events: eventsOf(live).filter(isWhole) } : await readStored(ctx, sessionId);
}

async function advance(fold: Fold, events: readonly SessionEvent[]): Promise<readonly Turn[]> {
  const pace = createPacer();
  while (fold.taken < events.length) {
    const event = events[fold.taken++];
    if (isWhole(event)) fold.folder.push(event);
    if (fold.taken % BATCH === 0) await pace();
  }
  return fold.folder.turns;
}

/**
 * A session's turns, from the first, without stalling the host; `undefined` if there is no such session. For an open
 * session only new events are read, and a turn that has not changed is the same object as last time.
 */
export async function readTurns(ctx: Reader, sessionId: string): Promise<readonly Turn[] | undefined> {
  const live = ctx.get("sessions")?.get(sessionId);
  const fold = (live && folds.get(live)) ?? { folder: new TurnFolder(), taken: 0 };
  if (live) folds.set(live, fold);
  const events = live ? eventsOf(live) : (await readStored(ctx, sessionId))?.events;
  return events && await advance(fold, events);
}
