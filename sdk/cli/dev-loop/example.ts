import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { defineDemo, type Demo } from "../../testing/demo.ts";

const CHAT = {
  en: {
    title: "Example chat",
    question: "Hello",
    answer: "Hello. A conversation shows its tabs once it has a turn, so here is one.",
  },
  zh: { title: "示例对话", question: "你好", answer: "你好。对话至少有一轮才会显示标签页，所以先放一轮。" },
};

const example = defineDemo({
  hint: {
    en: 'Open "Example chat" in the sidebar. Send call <tool> {"an": "argument"} to have the model call a tool.',
    zh: '在侧栏打开“示例对话”。发送 call <工具名> {"参数": "值"} 可让模型调用工具。',
  },
  setUp: (dsh, language) => dsh.storeSession([CHAT[language]], { title: CHAT[language].title }),
  respond({ kind, prompt, toolResults }) {
    const [, name, args] = /^call ([\w-]+)\s*(.*)$/is.exec(prompt.trim()) ?? [];
    if (kind !== "turn" || !name) return undefined;
    return toolResults.length > 0
      ? `The tool said: ${toolResults[0]}`
      : { toolCalls: [{ name, arguments: args || {} }] };
  },
});

/** What the scripted model plays: a stock example, and the plugin's `demo.ts` if it has one. */
export async function demosOf(folder: string): Promise<Record<string, Demo>> {
  const file = join(folder, "demo.ts");
  return existsSync(file) ? { example, own: (await import(pathToFileURL(file).href)).default } : { example };
}
