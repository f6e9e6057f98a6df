import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import process from "node:process";
import type { Demo } from "./demo.ts";
import type { DshOptions } from "./dsh/options.ts";
import type { PrivateDsh } from "./dsh/private-dsh.ts";

const NO_MODEL = {
  en:
    "I am a scripted demo model, so I can only answer the example prompts. Set DEEPSEEK_API_KEY and start again to talk to a real one.",
  zh: "我是按脚本回答的演示模型，只能回答示例问题。设置 DEEPSEEK_API_KEY 后重新启动，即可与真实模型对话。",
};

/** pnpm's account of a link, and the address, which is printed once the example chat is there. */
const CHATTER =
  /^(dsh web: |dsh: initialized|Progress: |Done in |Already up to date|dependencies:|Packages: |[+-]).*\n|^\n/gm;

/** What is worth showing of DSH's output. */
export function withoutChatter(text: string): string {
  return text.replace(CHATTER, "");
}

/** The real model that the environment names, if it holds a key. */
export function modelOfEnvironment(): DshOptions["realModel"] {
  const { DEEPSEEK_API_KEY: apiKey, DEEPSEEK_BASE_URL: baseUrl } = process.env;
  return apiKey ? { apiKey, baseUrl } : undefined;
}

/** The language of the terminal's user, as far as DSH has it. */
export function systemLanguage(): "en" | "zh" {
  return new Intl.DateTimeFormat().resolvedOptions().locale.startsWith("zh") ? "zh" : "en";
}

/** Puts the scripted model at a visitor's service, and makes each example chat that this home does not have yet. */
export async function showDemos(dsh: PrivateDsh, demos: Record<string, Demo>, language: "en" | "zh"): Promise<void> {
  dsh.model.respond(({ kind, prompt }) => {
    // Nobody reads the record here, and it would grow for as long as DSH runs.
    dsh.model.requests.length = 0;
    return kind === "turn" ? NO_MODEL[/\p{Script=Han}/u.test(prompt) ? "zh" : "en"] : undefined;
  });
  const made = join(dsh.folder, "demos");
  await mkdir(made, { recursive: true });
  for (const { respond } of Object.values(demos)) if (respond) dsh.model.respond(respond);
  for (const [name, demo] of Object.entries(demos)) {
    const mark = join(made, `${name}.${language}`);
    if (existsSync(mark)) continue;
    await demo.setUp(dsh, language);
    await dsh.fileSessions();
    await writeFile(mark, "");
  }
}
