import assert from "node:assert/strict";
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { eventually, type PrivateDsh, type ReplyParts, type Session } from "dsh-tenon/testing";
import { findRoots } from "../../store/roots.ts";
import { findWorkspace } from "../../store/workspaces.ts";

export const PLUGIN = "dsh-tenon-recall";
export const WINDOW = 40_000;
export const SMALL_DSH = { plugins: [new URL("../..", import.meta.url)], contextWindow: WINDOW };
/** Past the watermark, short of compaction. */
export const NEARLY_FULL = { input: WINDOW * 0.76 };

export const DEAD_ENDS = ["pool of 200 ran out of shared memory", "Redis 缓存导致价格过期"];
export const NEXT_STEP = "add the covering index";
export const LEDGER = `## Status\n- profiled\n## Goal\n- speed up checkout\n## Dead ends\n- ${DEAD_ENDS.join("\n- ")}
## Next steps\n- [ ] ${NEXT_STEP}`;

export const calls = (name: string, args: object): ReplyParts => ({ toolCalls: [{ name, arguments: args }] });
export const writesLedger = (content = LEDGER): ReplyParts => calls("memory_note", { kind: "handoff", content });
/** A command that really fails. Its error is not in the command, so it can only come from the result. */
export const failsWith = (code: string): ReplyParts =>
  calls("bash", { command: `echo "E_"${code} >&2; exit 3`, description: "Try a build" });

export function api(dsh: PrivateDsh, method: string, path: string, body?: object): Promise<Response> {
  const init = { method, headers: { "content-type": "application/json" }, body: body && JSON.stringify(body) };
  return dsh.api(PLUGIN)(path, init);
}

export function folderOf(dsh: PrivateDsh, cwd = dsh.workspace): string {
  return join(findWorkspace(findRoots(dsh.home, dsh.userHome), realpathSync(cwd)).folder, "handoff");
}

/** Hands a chat over as the notice does, and gives the new chat with the first request that it made. */
export async function handOver(dsh: PrivateDsh, old: Session) {
  const { successor } = await eventually(async () => {
    const answer = await api(dsh, "POST", "/handoff/continue", { chat: old.id });
    // DSH counts a chat as running for a moment after its turn has ended.
    assert.equal(answer.status, 200, await answer.clone().text());
    return await answer.json();
  });
  const session = dsh.session(successor);
  assert.equal((await session.turnEnd()).reason, "completed");
  return { session, request: turnRequests(dsh, session)[0] };
}

export function turnRequests(dsh: PrivateDsh, { id }: Session) {
  return dsh.model.requestsOf("turn").filter(({ sessionId }) => sessionId === id);
}

export function assertCarries(text: string, facts = [...DEAD_ENDS, NEXT_STEP]): void {
  for (const fact of facts) assert.ok(text.includes(fact), `"${fact}" is not in:\n${text.slice(-3000)}`);
}

export async function chatCount(dsh: PrivateDsh): Promise<number> {
  return (await dsh.call<{ items: unknown[] }>("session.list")).items.length;
}
