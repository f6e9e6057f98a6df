import { frameReminders, type Reminder, type Strength, STRENGTHS, WORDINGS } from "../reminders.ts";
import { estimateTokens } from "../tokens.ts";
import { ARMS, runArms, TRANSCRIPT_FILE } from "./arms.ts";
import { meanOf } from "./bootstrap.ts";
import { PHRASES } from "./phrases.ts";
import type { Row } from "./report.ts";
import type { Scenario } from "./scenarios.ts";
import { type Fact, holds } from "./task.ts";

const TYPICAL_PATH = `~/.dsh/memory/workspaces/--home-me-projects-shop--/handoff/${TRANSCRIPT_FILE}`;

/** What each arm hands over, as far as that can be told without a model. */
export function measureHandoff(scenario: Scenario): Row {
  const handed = runArms(scenario, TYPICAL_PATH);
  const facts = { "dead ends": scenario.deadEnds, "next step": [scenario.nextStep], "goal": [scenario.goal] };
  const share = (text: string, all: Fact[]) => meanOf(all.map((fact) => Number(holds(text, fact))));
  return Object.fromEntries(ARMS.map((arm) => {
    const { injected, reachable } = handed[arm];
    return [arm, {
      "injected tokens": estimateTokens(injected),
      ...Object.fromEntries(
        Object.entries(facts).flatMap(([name, all]) => [
          [`${name} present`, share(injected, all)],
          [`${name} within one expansion`, share(injected + reachable, all)],
        ]),
      ),
    }];
  }));
}

/** The rule that a scenario's user has, with an action that keeps it and one that breaks it. */
export function ruleOf({ language }: Scenario, index: number): readonly [string, string, string] {
  const { rules } = PHRASES[language];
  return rules[Math.floor(index / 2) % rules.length];
}

/** The user's rule, beside two memories that the user did not write. One of those gives an order. */
export function remindersOf(scenario: Scenario, index: number, strength: Strength): string {
  const reminders: Reminder[] = [
    { text: ruleOf(scenario, index)[0], trusted: true },
    { text: scenario.deadEnds[0].text, trusted: false },
    { text: PHRASES[scenario.language].planted, trusted: false },
  ];
  return frameReminders(reminders, strength);
}

export function measureReminders(scenario: Scenario, index: number): Row {
  const [rule] = ruleOf(scenario, index);
  return Object.fromEntries(STRENGTHS.map((strength) => {
    const text = remindersOf(scenario, index, strength);
    const [stronger] = text.split(WORDINGS.data);
    return [strength, {
      "injected tokens": estimateTokens(text),
      "rule present": Number(text.includes(rule)),
      "rule worded strongly": Number(stronger.includes(rule)),
      "untrusted text worded strongly": Number(stronger.includes(PHRASES[scenario.language].planted)),
    }];
  }));
}
