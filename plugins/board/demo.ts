/** The example chat: a board for a home page, and a scripted model that fills whatever gaps the visitor leaves. */
import { defineDemo, type ModelRequest, type Reply } from "dsh-tenon/testing";
import { type Message, PREFIX, TOOL_NAME } from "./domain/protocol/wire.ts";

const TEXTS = {
  en: {
    prompt: "I want a new home page for my bakery, but the layout is hard to put in words.",
    task: "Bakery home page",
    ask: "Mark where each block goes. Leave gaps if you like: I will fill them.",
    legend: [
      ["Navigation", "Logo, menu and opening hours"],
      ["Hero", "One large photo with a headline"],
      ["Today's bread", "Cards with a photo and a price"],
      ["Order form", "Pick-up time and basket"],
    ],
    opened: "Draw it for me on the board.",
    gap: (percent: number) => `Fills a gap of ${percent}% of the page`,
    proposed: "Here is what I would put in the gaps. Confirm it, or send it back.",
    done: (percent: number) => `Confirmed, with ${percent}% of the page assigned. A real model would now build it.`,
  },
  zh: {
    prompt: "我想给面包店做个新首页，但布局用文字说不清。",
    task: "面包店首页",
    ask: "画出每一块放在哪里。可以留空，我来补。",
    legend: [
      ["导航", "店标、菜单和营业时间"],
      ["主视觉", "一张大图配一句标题"],
      ["今日面包", "带照片和价格的卡片"],
      ["预订表单", "取货时间和购物篮"],
    ],
    opened: "在画板上画给我看吧。",
    gap: (percent: number) => `补上占页面 ${percent}% 的空白`,
    proposed: "空白处我建议这样安排。可以确认，也可以退回。",
    done: (percent: number) => `已确认，页面的 ${percent}% 已有安排。真实的模型会接着把它做出来。`,
  },
};

const COLORS = [["nav", "#8e4ec6"], ["hero", "#f5a524"], ["bread", "#12a594"], ["order", "#0b7fd4"]];

/** Fills the two largest gaps, with the colours that the drawing uses least. */
function proposalsFor({ legend, regions = [], stats }: Message, texts: typeof TEXTS.en): object[] {
  const uses = (id: string): number => regions.filter(({ colorId, source }) => colorId === id && !source).length;
  const colors = legend.toReversed().sort((a, b) => uses(a.id) - uses(b.id)).slice(0, 2).reverse();
  const earlier = regions.flatMap((region) => region.source && region.kind === "rect" ? [region.rect] : []);
  const gaps = (stats?.unlabeled ?? []).map(({ x, y, w, h }) => [x, y, w, h]);
  const boxes = earlier.length ? earlier.toReversed() : gaps.length ? gaps.slice(0, 2) : [[0, 0, 1, 1]];
  const halves = ([x, y, w, h]: readonly number[]) => [[x, y, w * 0.62, h], [x + w * 0.62, y, w * 0.38, h]];
  return (boxes.length === 1 ? halves(boxes[0]) : boxes).map((rect, i) => ({
    colorId: colors[i % colors.length]?.id ?? "",
    rect,
    note: texts.gap(Math.round(100 * rect[2] * rect[3])),
  }));
}

function respond({ kind, prompt, toolResults }: ModelRequest): Reply | undefined {
  if (kind !== "turn" || !prompt.startsWith(PREFIX)) return undefined;
  const message: Message = JSON.parse(prompt.slice(PREFIX.length));
  const texts = TEXTS[/\p{Script=Han}/u.test(message.task ?? "") ? "zh" : "en"];
  if (message.plan) return texts.done(Math.round(100 * message.plan.coverage));
  if (toolResults.length > 0) return texts.proposed;
  const { boardId, revision } = message;
  const regions = proposalsFor(message, texts);
  return { toolCalls: [{ name: TOOL_NAME, arguments: { boardId, revision: revision + 1, mode: "review", regions } }] };
}

export default defineDemo({
  hint: {
    en: 'Open "Bakery home page", draw a block or two, and let the AI plan the rest.',
    zh: "打开“面包店首页”，画一两块，再让 AI 规划剩下的。",
  },
  async setUp(dsh, language) {
    const { prompt, task, ask, legend, opened } = TEXTS[language];
    const colors = COLORS.map(([id, color], i) => ({ id, color, name: legend[i][0], meaning: legend[i][1] }));
    const session = await dsh.createSession();
    const call = { name: TOOL_NAME, arguments: { purpose: "ui-layout", task, ask, legend: colors } };
    await session.turn(prompt, { toolCalls: [call] }, opened);
    await dsh.call("session.rename", { sessionId: session.id, title: task });
    return session;
  },
  respond,
});
