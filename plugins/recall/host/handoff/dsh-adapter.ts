// Version adapter: every call by which the hand-over opens and inspects chats, each found by its shape.
import { randomUUID } from "node:crypto";
import type { Agent, HostScope, ModelSelection } from "dsh-tenon/host";
import { eventsOf } from "dsh-tenon/session";
import { Refusal } from "./refusal.ts";

type Ctx = Pick<HostScope, "get">;
type Answer<Value> = { result: { ok: true; value: Value } | { ok: false; error: { message: string } } };

/** The log records that decide what a chat may do. */
const PERMISSION_EVENTS = ["sandbox/mode", "approval/policy"];

/** `apiProxy` is the only known way to make a chat with its preset mounted, and DSH 0.1.2 drops it. */
function proxyOf(ctx: Ctx) {
  const sessions = ctx.get("apiProxy")?.sessions;
  if (typeof sessions?.create !== "function") throw new Refusal("version");
  return sessions;
}

const request = <Payload>(payload: Payload) => ({ rpcId: randomUUID(), payload });

async function valueOf<Value>(answer: Promise<Answer<Value>>): Promise<Value> {
  const { result } = await answer;
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

/** The model that a chat would use next. Asking loads a stored chat. */
export async function modelOf(ctx: Ctx, sessionId: string): Promise<ModelSelection> {
  return (await valueOf(proxyOf(ctx).models(request({ sessionId })))).current;
}

export async function agentOf(ctx: Ctx, sessionId: string): Promise<Agent> {
  if (!ctx.get("agents")?.get(sessionId)) await modelOf(ctx, sessionId);
  const agent = ctx.get("agents")?.get(sessionId);
  if (!agent) throw new Error(`Cannot find the chat "${sessionId}"`);
  return agent;
}

/** Throws unless the chat is idle and will stay so. */
export function assertIdle(ctx: Ctx, agent: Agent): void {
  if (agent.status !== "idle") throw new Refusal("running");
  const goal = ctx.get("goals")?.get?.(agent);
  if (goal?.phase === "active" && goal.activation === "armed") throw new Refusal("goal");
  if (hasWorkingSubagent(ctx, agent.id)) throw new Refusal("delegated");
}

/** Subagents run in the background by default, and wake their parent when they end. */
function hasWorkingSubagent(ctx: Ctx, parent: string): boolean {
  return (ctx.get("sessions")?.list() ?? []).some(({ id, header }) =>
    header.origin === "subagent" && header.parentSession === parent &&
    (ctx.get("agents")?.get(id)?.status === "running" || hasWorkingSubagent(ctx, id))
  );
}

/** Whether a background job will wake the chat when it ends. */
export function hasRunningJob(ctx: Ctx, agent: Agent): boolean {
  const jobs = ctx.get("jobs")?.list?.(agent) ?? [];
  return jobs.some(({ status, ownerSession }) => status === "running" && ownerSession === agent.id);
}

/** Opens the blank chat `sessionId` with the workspace, preset and model of `old`. Repeatable. */
export async function openLike(ctx: Ctx, old: Agent, sessionId: string): Promise<Agent> {
  const { cwd } = old.session.header;
  const workspace = cwd ? await ctx.get("workspaceRegistry")?.resolveByPath(cwd) : undefined;
  const agentPreset = ctx.get("agentPresets")?.composedPreset(old.ctx);
  const place = workspace ? { workspaceId: workspace.id } : { cwd };
  await valueOf(proxyOf(ctx).create(request({ ...place, sessionId, agentPreset })));
  const next = await agentOf(ctx, sessionId);
  await selectModel(ctx, sessionId, await modelOf(ctx, old.id));
  return next;
}

/** Call it only when the task is sure to follow: DSH gives a chat that stays blank to the user's next "New Session". */
export function copyPermissions(ctx: Ctx, old: Agent, next: Agent): void {
  const presets = ctx.get("permissionPresets");
  const preset = presets?.current(eventsOf(old.session));
  if (preset && preset !== "custom") presets?.set(next.session, preset);
  const latest = ({ session }: Agent, type: string) =>
    JSON.stringify(eventsOf(session).findLast((event) => event.type === type)?.data);
  const differs = (type: string) => ![undefined, latest(next, type)].includes(latest(old, type));
  if (PERMISSION_EVENTS.some(differs)) throw new Refusal("permissions");

  const planModeOf = (agent: Agent) => ctx.get("agentPresets")?.serviceFor(agent, "planMode");
  const planning = planModeOf(old)?.get?.(old);
  if (planning?.pending ?? planning?.active) planModeOf(next)?.set(next, true);
}

let selections: Promise<unknown> = Promise.resolve();

/** DSH makes each selection the user's default, so that is put back. One at a time, or two would swap defaults. */
function selectModel(ctx: Ctx, sessionId: string, wanted: ModelSelection): Promise<void> {
  const selected = selections.then(async () => {
    const defaults = ctx.get("agentDefaultModel");
    const before = defaults?.currentSelection();
    // Not always the default: an earlier attempt may have left this chat behind with a choice.
    const present = await modelOf(ctx, sessionId);
    const keys = ["provider", "model", "reasoningEffort"] as const;
    if (keys.every((key) => present[key] === wanted[key])) return;
    try {
      await valueOf(proxyOf(ctx).selectModel(request({ sessionId, ...wanted })));
    } finally {
      if (before) await defaults?.saveSelection(before);
    }
  });
  selections = Promise.allSettled([selected]);
  return selected;
}

/** A chat that a plugin began gets no title from DSH. */
export async function titleAfter(ctx: Ctx, old: Agent, sessionId: string): Promise<void> {
  const event = eventsOf(old.session).findLast(({ type }) => type === "session/title");
  const [, name, count = "1"] = /^([^]*?)(?: \((\d+)\))?$/.exec((event?.data as { title?: string })?.title ?? "")!;
  if (name) await valueOf(proxyOf(ctx).rename(request({ sessionId, title: `${name} (${Number(count) + 1})` })));
}
