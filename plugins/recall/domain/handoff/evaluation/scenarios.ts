import type { ChatItem } from "../chat.ts";
import { fill, type Language, PHRASES } from "./phrases.ts";
import { Random } from "./random.ts";
import { type Fact, factOf, type Task } from "./task.ts";
import { ENGLISH_TASKS } from "./tasks-en.ts";
import { CHINESE_TASKS } from "./tasks-zh.ts";

/** A chat at its watermark, the files that it left, and the facts that its successor needs. */
export interface Scenario {
  name: string;
  language: Language;
  chat: ChatItem[];
  /** As the model wrote it. Absent in one scenario of ten. */
  ledger?: string;
  plan: string;
  goal: Fact;
  nextStep: Fact;
  deadEnds: (Fact & { approach: string })[];
}

const EXCHANGES = 30;
const CHINESE_HEADINGS = ["任务状态", "目标", "已试方案与失败原因", "进度与下一步"];
const ENGLISH_HEADINGS = ["Task status", "Goal", "Approaches tried and why they failed", "Progress and next step"];
const PARTS = ["config", "client", "worker", "schema", "router", "metrics", "store", "setup"];
const VERBS = ["load", "parse", "flush", "resolve", "build", "check"];

/** Forty scenarios, half in each language. The seed varies their wording, sizes and where each fact stands. */
export function buildScenarios(seed: number): Scenario[] {
  const random = new Random(seed);
  return ENGLISH_TASKS.flatMap((task, index) => [
    buildScenario(task, "en", index, random),
    buildScenario(CHINESE_TASKS[index], "zh", index, random),
  ]);
}

function buildScenario([name, goal, next, tried]: Task, language: Language, index: number, random: Random): Scenario {
  const phrases = PHRASES[language];
  const say = (...parts: string[]) => parts.filter(Boolean).join(phrases.gap);
  const slots = () => ({
    file: `src/${name}/${random.pick(PARTS)}.ts`,
    symbol: `${random.pick(VERBS)}_${random.pick(PARTS)}`,
    n: 2 + random.below(400),
  });
  const routine = (length: number) => {
    let text = "";
    while (text.length < length) text = say(text, fill(random.pick(phrases.routine), slots()));
    return text;
  };
  const sometimes = (odds: number, length: number) => random.fraction() < odds ? routine(length) : "";
  const entries = (count: number) => Array.from({ length: count }, () => routine(random.entryLength()));

  const facts = { goal: factOf(goal), nextStep: factOf(next) };
  const goalText = fill(random.pick(phrases.goal), { goal: facts.goal.text });
  const nextText = fill(random.pick(phrases.next), { next: facts.nextStep.text });
  const chat: ChatItem[] = [];
  const exchanges = entries(EXCHANGES).map((text, turn): ChatItem[] => [
    { role: "user", text: turn === 0 ? say(goalText, routine(200)) : fill(random.pick(phrases.nudges), slots()) },
    {
      role: "tool",
      name: "read",
      input: JSON.stringify({ file_path: slots().file }),
      text: entries(1)[0],
      failed: false,
    },
    { role: "assistant", text: turn === EXCHANGES - 1 ? say(text, nextText) : text },
  ]);

  const recorded: string[] = [];
  const deadEnds = tried.map(([labelledApproach, labelledCause]) => {
    const [approach, cause] = [factOf(labelledApproach).text, factOf(labelledCause).text];
    const [opening, closing] = random.pick(phrases.deadEnd).map((half) => fill(half, { approach, cause }));
    const told = () => say(sometimes(0.15, 1), opening, sometimes(0.4, 80), closing, routine(random.entryLength() / 2));
    const place = random.fraction();
    // Most are in the ledger and the chat. Of the others, some are only said, and some only show in a failed call.
    const input = JSON.stringify({ command: `./try.sh ${name}`, description: approach });
    const item: ChatItem = place < 0.85
      ? { role: "assistant", text: say(sometimes(0.5, 200), told()) }
      : { role: "tool", name: "bash", input, text: `${entries(2).join("\n")}\n${cause}\n[exit code: 1]`, failed: true };
    exchanges[random.below(EXCHANGES - 1)].splice(2, 0, item);
    if (place < 0.7) recorded.push(told());
    return { ...factOf(`${labelledApproach}: ${labelledCause}`), approach };
  });
  chat.push(...exchanges.flat());

  const headings = language === "en" && index % 2 ? ENGLISH_HEADINGS : CHINESE_HEADINGS;
  const progress = [...entries(1 + random.below(3)), say(nextText, sometimes(0.5, 150))];
  const sections = [entries(2 + random.below(7)), [say(goalText, routine(150))], recorded, progress];
  const bullets = (items: string[]) => items.map((item) => `- ${item}`).join("\n");
  const titles = ["# 交接账本 · 2026-08-01 09:00", ...index % 2 ? [] : ["# 交接账本 · 2026-08-01 09:05"]];
  const ledger = [...titles, ...sections.map((items, at) => `## ${headings[at]}\n${bullets(items)}`)].join("\n\n");
  return {
    name,
    language,
    chat,
    ledger: index % 10 === 9 ? undefined : ledger.replaceAll("\n", index % 5 === 2 ? "\r\n" : "\n"),
    plan: `# ${name}\n\n${entries(4 + random.below(4)).map((text) => `### ${slots().symbol}\n${text}`).join("\n\n")}\n`,
    ...facts,
    deadEnds,
  };
}
