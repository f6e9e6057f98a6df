import { defineDemo } from "dsh-tenon/testing";

const SCRIPTS = {
  en: {
    told: "The checkout froze again, and it was the connection pool. Keep what we learnt. And always answer briefly.",
    logs: [
      "The checkout page froze because the Postgres connection pool was exhausted.\nThe log showed ERR_POOL_TIMEOUT in src/db/pool.ts. Raising the pool from 10 to 40 fixed it.",
      "Retrying failed checkout queries made the freeze worse, since each retry held a connection.",
    ],
    notes: [
      "Releases go out on Thursday mornings, after `pnpm test:smoke` passes on staging.",
      "The invoice export needs a byte order mark, or Excel garbles Chinese names.",
    ],
    rule: "Answer briefly, with the conclusion first.",
    kept: "I have kept the cause, the dead end, two project facts and your preference.",
    asked: "We get ERR_POOL_TIMEOUT at checkout. Have we seen this before?",
    answer:
      "Yes. The Postgres pool ran out, and raising it from 10 to 40 fixed it. Do not add retries: they made it worse.",
  },
  zh: {
    told: "结账页又卡住了，原因是连接池。把这次的经验记下来。另外，回答一律简短些。",
    logs: [
      "结账页卡住是因为 Postgres 连接池耗尽。\n日志里是 src/db/pool.ts 抛出的 ERR_POOL_TIMEOUT。把连接池从 10 调到 40 后恢复。",
      "给失败的结账查询加重试会让卡顿更严重，因为每次重试都占着一个连接。",
    ],
    notes: [
      "每周四上午发布，发布前须在预发环境通过 `pnpm test:smoke`。",
      "导出发票的 CSV 要带 BOM，否则 Excel 里的中文会乱码。",
    ],
    rule: "回答要简短，结论放在最前面。",
    kept: "已记下故障原因、走不通的办法、两条项目约定和你的偏好。",
    asked: "结账时报 ERR_POOL_TIMEOUT，以前遇到过吗？",
    answer: "遇到过。当时是 Postgres 连接池耗尽，从 10 调到 40 后恢复。不要加重试，那会更糟。",
  },
};

const RECALL = /^(?:recall\s+|回忆\s*)(.+)/is;
const REMEMBER = /^(?:remember\s+|记住\s*)(.+)/is;
const call = (name: string, args: object) => ({ name, arguments: args });

export default defineDemo({
  hint: {
    en:
      'Recall: open the chat on ERR_POOL_TIMEOUT or Settings > Memory, or type "remember <a fact>" and "recall <words>".',
    zh: "记忆：打开关于 ERR_POOL_TIMEOUT 的对话或“设置 > 记忆”，也可以输入“记住 <一件事>”和“回忆 <关键词>”。",
  },
  async setUp(dsh, language) {
    const { told, logs, notes, rule, kept, asked, answer } = SCRIPTS[language];
    const writes = [
      ...logs.map((note) => call("memory_log", { note })),
      ...notes.map((content) => call("memory_note", { content })),
      call("memory_user", { content: rule }),
    ];
    const { toolResults } = await (await dsh.createSession()).turn(told, { toolCalls: writes }, kept);
    const id = /[0-9a-f]{8}/.exec(toolResults[0].text)?.[0];
    const reads = [call("memory_recall", { query: asked, limit: 5 }), call("memory_expand", { id })];
    await (await dsh.createSession()).turn(asked, ...reads.map((read) => ({ toolCalls: [read] })), answer);
  },
  respond({ kind, prompt, toolResults }) {
    const [query, note] = [RECALL, REMEMBER].map((pattern) => pattern.exec(prompt)?.[1]);
    if (kind !== "turn" || !(query ?? note)) return undefined;
    if (toolResults.length > 0) return "```text\n" + toolResults.at(-1) + "\n```";
    return { toolCalls: [query ? call("memory_recall", { query }) : call("memory_log", { note })] };
  },
});
