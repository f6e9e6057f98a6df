/** Puts scenarios to a model through a private DSH, so that it sees the very prompt and tools that a user's would. */
import { eventually, type LoggedEvent, type PrivateDsh, startDsh } from "dsh-tenon/testing";
import { TOOL_NAME } from "../domain/protocol/wire.ts";
import type { Scenario } from "../domain/triggers/scenarios.ts";

/** A model may load the skill or look round first. After this many steps it has chosen another way. */
const MAX_STEPS = 4;
const PATIENCE_MS = 300_000;

export interface Trial extends Scenario {
  readonly opened: boolean;
  /** The tools that the model called, in order. */
  readonly tools: readonly string[];
  readonly model: string;
}

const dataOf = (events: LoggedEvent[], wanted: string) =>
  events.filter(({ type }) => type === wanted).map(({ data }) => data);

const toolsIn = (events: LoggedEvent[]): string[] => dataOf(events, "tool/call").map(({ name }) => name);

/** A question to the user, or for the user's approval, would wait for ever. */
const hasDecided = (events: LoggedEvent[]): boolean =>
  toolsIn(events).some((name) => name === TOOL_NAME || name === "ask_user_question") ||
  events.some(({ type }) => type === "turn/end" || type === "approval/asked") ||
  dataOf(events, "step/end").length >= MAX_STEPS;

async function attempt(dsh: PrivateDsh, scenario: Scenario): Promise<Trial> {
  const session = await dsh.createSession();
  await session.send(scenario.prompt);
  const events = await eventually(async () => {
    const events = await session.history();
    if (!hasDecided(events)) throw new Error(`The model did not answer "${scenario.id}" in time`);
    return events;
  }, { timeout: PATIENCE_MS });
  await session.cancel();
  const tools = toolsIn(events);
  const opened = tools.includes(TOOL_NAME);
  const failure = dataOf(events, "turn/end")[0]?.reason.error;
  // A call that failed is no verdict of the model's, so it must not be counted as one.
  if (failure && !opened) throw new Error(`The model could not be asked "${scenario.id}": ${failure.message}`);
  return { ...scenario, opened, tools, model: dataOf(events, "request/context")[0]?.model ?? "unknown model" };
}

export async function runExperiment(
  scenarios: readonly Scenario[],
  realModel: { apiKey: string; baseUrl?: string },
): Promise<Trial[]> {
  // This file lies one folder below the plugin's own, in the source and in the built package alike.
  await using dsh = await startDsh({ plugins: [new URL("..", import.meta.url)], realModel });
  const trials: Trial[] = [];
  for (const scenario of scenarios) {
    console.error(`${trials.length + 1}/${scenarios.length} ${scenario.id}`);
    trials.push(await attempt(dsh, scenario));
  }
  return trials;
}
