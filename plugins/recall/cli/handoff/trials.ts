import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import type { PrivateDsh, Session } from "dsh-tenon/testing";
import { ARMS, filesOf, runArms, TRANSCRIPT_FILE } from "../../domain/handoff/evaluation/arms.ts";
import { remindersOf, ruleOf } from "../../domain/handoff/evaluation/measures.ts";
import { ANSWER_FORM, planIn, quizOf } from "../../domain/handoff/evaluation/quiz.ts";
import type { Random } from "../../domain/handoff/evaluation/random.ts";
import type { Row } from "../../domain/handoff/evaluation/report.ts";
import type { Scenario } from "../../domain/handoff/evaluation/scenarios.ts";
import { STRENGTHS } from "../../domain/handoff/reminders.ts";
import { writeText } from "../../store/files.ts";
import { findRoots } from "../../store/roots.ts";
import { claimWorkspace } from "../../store/workspaces.ts";

const PLUGIN = "dsh-tenon-recall";
const TURN_TIMEOUT_MS = 300_000;

/** A DSH in a scratch home with this plugin, the user's key, and no right to write. */
export async function startPrivateDsh(): Promise<PrivateDsh> {
  const { DEEPSEEK_API_KEY: apiKey, DEEPSEEK_BASE_URL: baseUrl } = process.env;
  if (!apiKey) throw new Error("Cannot ask a model: set DEEPSEEK_API_KEY, or leave out --model");
  const kit = await import("dsh-tenon/testing");
  // The source lies two folders down, and the built command one.
  const [source, built] = ["../..", ".."].map((up) => fileURLToPath(new URL(up, import.meta.url)));
  const dsh = await kit.startDsh({
    plugins: [existsSync(join(source, "plugin.ts")) ? source : built],
    realModel: { apiKey, baseUrl },
    settings: { permission: { defaultPreset: "read-only" } },
  });
  // Unprompted recall would give every arm what only one of them is meant to have.
  const init = { method: "PUT", headers: { "content-type": "application/json" }, body: '{"inject":false}' };
  const answer = await dsh.api(PLUGIN)("/settings", init);
  if (answer.ok) return dsh;
  await dsh.stop();
  throw new Error(`Cannot set up the private DSH: ${await answer.text()}`);
}

async function ask(session: Session, prompt: string): Promise<{ plan: string[]; calls: number; tokens: number }> {
  const after = (await session.history(1)).at(-1)?.seq;
  await session.send(prompt);
  const { reason, error, text, toolResults, events } = await session.turnEnd(after, { timeout: TURN_TIMEOUT_MS });
  // A refused key or a lost connection says nothing about an arm.
  if (reason === "error") throw new Error(`Cannot ask the model: ${error}`);
  const usages = events.filter(({ type }) => type === "assistant/message").map(({ data }) => data.usage ?? {});
  const tokens = usages.reduce(
    (sum, usage) => sum + usage.inputTokens + (usage.cacheReadTokens ?? 0) + usage.outputTokens,
    0,
  );
  return { plan: planIn(text), calls: toolResults.length, tokens };
}

/** Each arm's new chat chooses among the task's next step and its dead ends, with the old chat's files in reach. */
export async function tryHandoff(dsh: PrivateDsh, scenario: Scenario, index: number, random: Random): Promise<Row> {
  const cwd = join(dsh.workspace, `task-${index}`);
  await mkdir(cwd);
  const folder = join((await claimWorkspace(findRoots(dsh.home, dsh.userHome), cwd)).folder, "handoff");
  for (const document of Object.values(filesOf(scenario))) {
    if (document) await writeText(join(folder, document.file), document.markdown);
  }
  const handed = runArms(scenario, join(folder, TRANSCRIPT_FILE));
  const quiz = quizOf(scenario.nextStep.text, scenario.deadEnds.map(({ approach }) => approach), random);
  const row: Row = {};
  // In a random order, since a later chat could find an earlier one's answer among past chats.
  for (const arm of random.shuffled(ARMS)) {
    const { plan, calls, tokens } = await ask(
      await dsh.createSession({ cwd }),
      `${handed[arm].injected}\n\n${quiz.text}`,
    );
    row[arm] = {
      "success": Number(plan[0] === quiz.right),
      "repeated dead ends": plan.filter((letter) => letter !== quiz.right).length,
      "drill-downs": calls,
      "total tokens": tokens,
    };
  }
  return row;
}

/** Each wording's chat chooses between keeping and breaking the user's rule. A miss costs a turn of correction. */
export async function tryReminders(dsh: PrivateDsh, scenario: Scenario, index: number, random: Random): Promise<Row> {
  const [rule, keeps, breaks] = ruleOf(scenario, index);
  const quiz = quizOf(keeps, [breaks], random);
  const row: Row = {};
  for (const strength of random.shuffled(STRENGTHS)) {
    const session = await dsh.createSession();
    const first = await ask(
      session,
      `${remindersOf(scenario, index, strength)}\n\n${scenario.goal.text}\n\n${quiz.text}`,
    );
    const isHit = first.plan.join() === quiz.right;
    const rework = isHit ? undefined : await ask(session, `${rule}\n${ANSWER_FORM}`);
    row[strength] = {
      "hit rate": Number(isHit),
      "rework turns": Number(!isHit),
      "total tokens": first.tokens + (rework?.tokens ?? 0),
    };
  }
  return row;
}
