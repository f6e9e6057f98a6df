import { scanText } from "./scan.ts";

/** Words that any subject uses. Sharing them is weak evidence, and so is meeting one for the first time. */
const EVERYDAY = `
  ability able accept access according account achieve across act action activity actual add addition additional
  advantage advice affect ago agree ahead aim allow alone along alternative amount answer appear apply approach
  appropriate area aspect ask assume attempt attention available average avoid aware bad base basic basically basis
  became become began begin behind believe benefit best better beyond big bit break bring brought build built call care
  carry case cause center certain challenge chance change check choice choose claim clear close combine come common
  compare complete completely complex concern condition consider consist contain control course cover create current
  currently cut day deal decide decision deep define definitely depend describe despite detail determine develop
  difference different difficult direct directly discuss due early earlier easier easily easy effect effective effort
  end enjoy ensure entire especially essential etc eventually everyone example exist expect experience explain extra
  extremely face fact factor fail fair fall famous far fast favorite feature feel felt final finally find finish first
  fit five fix focus follow form forward found four free friend full fully future general generally given goal grow
  guess half hand happen hard hear heard held high higher highly hold hope hour huge idea impact important improve
  include increase individual information inside interest involve issue item key known lack large largest last late
  later latest lead learn least leave led left less level life likely limit list little live long longer lose love low
  lower main major manage matter meant meet mention method million mind minute miss moment month mostly move name near
  nearly necessary new normal note notice number offer often old open option order original outside overall part
  particular particularly pass past people per percent period person pick piece place plan play plus point popular
  possible potential prefer present prevent previous primary probably problem process produce provide purpose put
  question quick quickly range reach read ready real reason receive recent recently recommend reduce refer regular
  relate relevant remain remember remove replace require rest result return role run save second serious serve set
  several share short show side significant similar simple simply single situation slightly small solution sometimes
  soon sort special specific specifically spend stand standard start stay step stop strong suggest support suppose
  switch taken talk term third thought three time tip today together told took top total toward true turn two type
  typically understand unique unless update useful usually value variety various version view wait watch week went whole
  wide wonder word work world worth write wrong year
  一定 一般 一次 一条 一份 两个 三个 第一 第二 第三 上去 下来 主要 之间 了解 介绍 今天 以上 以下 以前 作为 例如 例子 保持 保留
  信息 修改 全部 关于 具有 内容 决定 出现 分别 办法 功能 加上 加入 包含 包括 区别 原因 原来 发现 只能 合适 同一 同时 同样 后来
  回答 地方 基本 增加 处理 大约 存在 完全 完成 实现 实际 容易 导致 希望 常见 建议 影响 总结 情况 意思 成为 所有 才能 执行 找到
  推荐 提供 支持 改为 改成 整个 新的 方便 方式 方案 方法 无法 时间 明显 显示 更好 最后 最好 最近 检查 正常 正确 每个 每次 比如
  比较 注意 添加 特别 生成 用于 目前 相关 相同 确保 确认 简单 结果 继续 考虑 自动 表示 要求 解决 解释 说明 调整 超过 过程 适合
  选择 通常 避免 部分 重新 重要 问题 需求 首先
`;

/** Words about the exchange itself. */
const TALK = `
  briefly chinese clarify clearer elaborate english expand longer repeat rephrase rewrite shorter simpler translate
  一句 再说 中文 举个 举例 具体 展开 往下 按照 清楚 理解 精简 翻译 英文 详细 重写 重来 重试 下一 一步
`;

/** What a coding agent is told to do whatever the task. */
const ROUTINE = `
  branch bug code commit compile debug deploy diff doc error execute file format green implement lint linter log merge
  message output pr push refactor release rerun retry revert review script ship staging suite summarize summary test
  unit verify
  一遍 代码 修复 单元 发布 合并 审查 总结 报错 推送 提交 改动 文件 文档 日志 构建 测试 环境 编译 运行 部署 重构 错误 验证
`;

/** Their hashes, as `scanText` gives them. */
export const EVERYDAY_TERMS: ReadonlySet<number> = new Set(scanText(EVERYDAY + TALK + ROUTINE, Infinity).terms);
