import { beforeStep, type HostScope, type Session } from "dsh-tenon/host";
import { eventsOf, injectorOf, isEvent, textOf, toolResultOf } from "dsh-tenon/session";
import { chooseLines, MOST_HITS, type Seen } from "../domain/unprompted.ts";
import { findWorkspace } from "../store/workspaces.ts";
import type { Recall } from "./state.ts";

/** Enough to load the model on most machines. Past it the step goes on with what keywords find. */
const PATIENCE_MS = 2500;
/** A long prompt is mostly pasted material, and says what it wants at its start or its end. */
const PROMPT_EDGE = 250;

interface Trace {
  read: number;
  calls: Set<string>;
  texts: { seq: number; as: keyof Seen; text: string }[];
}

const traces = new WeakMap<Session, Trace>();

/** Read from the chat's own log, so that it holds across restarts and forks, and ends where compaction drops it. */
function seenIn(session: Session, plugin: string): Seen {
  const trace = traces.get(session) ?? { read: 0, calls: new Set(), texts: [] };
  traces.set(session, trace);
  for (const events = eventsOf(session); trace.read < events.length; trace.read++) {
    const event = events[trace.read];
    const { seq, surfaceOp } = event;
    if (typeof surfaceOp === "object") {
      trace.texts = trace.texts.filter((each) => !event.sourceEventSeqs?.includes(each.seq));
    } else if (isEvent(event, "user/message") && injectorOf(event.data) === plugin) {
      trace.texts.push({ seq, as: "injected", text: textOf(event.data.content) });
    } else if (isEvent(event, "tool/call") && /^(?:memory_|run_code$)/.test(event.data.name)) {
      trace.calls.add(event.data.callId);
    } else if (isEvent(event, "tool/result")) {
      const result = toolResultOf(event.data.message);
      if (result && trace.calls.delete(result.callId)) trace.texts.push({ seq, as: "answered", text: result.text });
    }
  }
  const all = (as: keyof Seen) => trace.texts.filter((each) => each.as === as).map(({ text }) => text).join("\n");
  return { injected: all("injected"), answered: all("answered") };
}

/** Gives the model the user's rules, and the entries that bear on what the user has just written. */
export function recallUnprompted(ctx: HostScope, { memory, roots, settings, handoff }: Recall): void {
  beforeStep(ctx, async ({ agent: { session }, prompt, turn, step }) => {
    const { inject, injectChars, otherWorkspaces } = settings.get();
    const asked = prompt.trim();
    // A chat that a plugin began has no prompt, and still needs the rules.
    if (!inject || (!asked && (turn > 1 || step > 1))) return;
    const workspace = findWorkspace(roots, session.header.cwd).name;
    const query = asked.length > 2 * PROMPT_EDGE
      ? `${asked.slice(0, PROMPT_EDGE)}\n${asked.slice(-PROMPT_EDGE)}`
      : asked;
    const { rules, hits } = await memory.bearingOn({
      query,
      workspace,
      onlyWorkspace: !otherWorkspaces,
      limit: MOST_HITS,
      patienceMs: PATIENCE_MS,
    });
    if (rules.length + hits.length === 0) return;
    const lines = chooseLines(rules, hits, seenIn(session, ctx.name), injectChars, workspace);
    return lines.length > 0 ? { text: handoff.remind(lines), form: "recall" } : undefined;
  });
}
