import { defineDemo, type StoredTurn } from "dsh-tenon/testing";

const bash = (command: string, result: string) => [{ name: "bash", arguments: { command }, result }];

const en: StoredTurn[] = [
  {
    question: "Our orders API takes 3 seconds. How do I find the slow Postgres query?",
    answer: "Turn on `pg_stat_statements` and sort by total time. The top query is usually the one to fix:\n\n" +
      "```sql\nselect query, mean_exec_time\nfrom pg_stat_statements\norder by total_exec_time desc;\n```",
    toolCalls: bash("psql -c '\\dx'", "pg_stat_statements | 1.10"),
  },
  {
    question: "The slow query scans the whole orders table. Which index should I add?",
    answer:
      "The query filters by customer and sorts by date, so one index serves both: `(customer_id, created_at desc)`.",
  },
  {
    question: "Different topic: the Docker image is 1.4 GB. How can I shrink it?",
    answer: "Use a multi-stage Docker build, and copy only the compiled files into a slim base image.",
    toolCalls: bash("docker history shop", "980MB  RUN npm install"),
  },
  {
    question: "Is Alpine a safe base image for that Docker build?",
    answer: "Mostly. Alpine uses musl, so native modules must be rebuilt; a slim Debian image avoids that.",
  },
  { question: "Go on", answer: "Then add a `.dockerignore`, and order the layers so that dependencies are cached." },
  {
    question: "Back to the Postgres index on orders: will creating it lock the table?",
    answer: "A plain `create index` blocks **writes** until it ends. Build it concurrently instead:\n\n" +
      "```sql\ncreate index concurrently\n  on orders (customer_id, created_at desc);\n```\n\n" +
      "| Way | Blocks writes | Time |\n|---|---|---|\n| Plain | yes | one scan |\n| Concurrently | no | two scans |",
  },
  {
    question: "New topic: design a dark theme for the checkout page",
    answer: "Move every colour into CSS variables, and switch them with `prefers-color-scheme`.",
  },
  {
    question: "What contrast do the dark theme's buttons need?",
    answer: "4.5:1 for their text, and 3:1 for their outline against the page.",
  },
  {
    question: "About the Docker image again: how do I cache the build layers in CI?",
    answer: "Push the Docker build cache to the registry with `--cache-to`, and read it back with `--cache-from`.",
  },
];

const zh: StoredTurn[] = [
  {
    question: "订单接口要 3 秒才返回，怎么找出 Postgres 里的慢查询？",
    answer: "开启 `pg_stat_statements`，按总耗时排序，排在最前的查询通常就是要优化的：\n\n" +
      "```sql\nselect query, mean_exec_time\nfrom pg_stat_statements\norder by total_exec_time desc;\n```",
    toolCalls: bash("psql -c '\\dx'", "pg_stat_statements | 1.10"),
  },
  {
    question: "这条慢查询在全表扫描订单表，应该加什么索引？",
    answer: "查询按客户过滤、按时间排序，一个联合索引就够了：`(customer_id, created_at desc)`。",
  },
  {
    question: "换个话题：Docker 镜像有 1.4 GB，怎么瘦身？",
    answer: "用 Docker 多阶段构建，只把编译产物复制到精简的基础镜像里。",
    toolCalls: bash("docker history shop", "980MB  RUN npm install"),
  },
  {
    question: "Docker 基础镜像换成 Alpine 安全吗？",
    answer: "大多数情况下可以。Alpine 用的是 musl，原生模块需要重新编译；精简版 Debian 镜像没有这个问题。",
  },
  { question: "继续", answer: "再加一个 `.dockerignore`，并调整各层顺序，让依赖命中缓存。" },
  {
    question: "回到 Postgres 订单表的索引：建索引时会锁表吗？",
    answer: "普通的 `create index` 会一直阻塞**写入**，建议并发创建：\n\n" +
      "```sql\ncreate index concurrently\n  on orders (customer_id, created_at desc);\n```\n\n" +
      "| 方式 | 阻塞写入 | 耗时 |\n|---|---|---|\n| 普通 | 是 | 扫描一遍 |\n| 并发 | 否 | 扫描两遍 |",
  },
  {
    question: "另一个问题：给结算页面设计一套深色主题",
    answer: "把所有颜色收进 CSS 变量，再用 `prefers-color-scheme` 切换。",
  },
  { question: "深色主题下按钮的对比度要达到多少？", answer: "文字 4.5:1，按钮轮廓与页面之间 3:1。" },
  {
    question: "再说回 Docker 镜像：CI 里怎么缓存构建层？",
    answer: "用 `--cache-to` 把 Docker 构建缓存推到镜像仓库，再用 `--cache-from` 取回。",
  },
];

export const EXAMPLE = { en: { title: "Map: a slow shop", turns: en }, zh: { title: "导图：给商城提速", turns: zh } };

export default defineDemo({
  hint: {
    en: `Open "${EXAMPLE.en.title}" and choose its Map tab.`,
    zh: `打开“${EXAMPLE.zh.title}”，切换到“导图”页签。`,
  },
  async setUp(dsh, language) {
    const { title, turns } = EXAMPLE[language];
    await dsh.storeSession(turns, { title });
  },
});
