/** First messages after which a model should, or should not, open the board. The labels are model-labelled. */

export interface Scenario {
  readonly id: string;
  readonly shouldOpen: boolean;
  readonly prompt: string;
}

const OPENS = {
  "dashboard": "I need an admin dashboard for our delivery fleet. I have a picture in my head of where things go.",
  "settings-page": "我们的设置页太乱了，想重新排一下各个板块的位置和大小。",
  "nested-panes": "My editor has panes inside panes and I keep explaining the nesting wrongly. Help me pin it down.",
  "poster": "Help me compose a poster for a jazz night: a trumpet, the title, the date and a lot of breathing room.",
  "cover": "帮我构思一张书的封面，主体、书名和留白怎么分布我还没想好。",
  "report": "I am writing our annual report. Let us settle which sections it has and how much room each one gets.",
  "api-outline": "给我们的支付 API 文档定个大纲，各章节的先后和篇幅比重要先对齐。",
  "customers": "I want to split customers by spend and by visit frequency, but I am unsure where the borders run.",
  "risk-zones": "按收入和负债率把贷款申请分成几档，界线有些是模糊的，我想先和你对一下。",
  "swimlanes": "We need an architecture diagram. First let us agree on the layers and which modules sit side by side.",
  "garden":
    "I am planning my allotment: beds, a path, compost and a shed. I know roughly where, but not how to say it.",
  "booth": "展台要分出接待、演示和仓储几块，具体怎么摆我说不清。",
  "something-off": "Something is off about my landing page's first screen, and I cannot say what.",
  "let-me-draw": "跟你讲不明白，我画给你看吧。",
};

const STAYS_SHUT = {
  "yes-no": "Should a cookie banner block the page until it is answered? Yes or no.",
  "either-or": "按钮用蓝色还是绿色？二选一。",
  "fact": "What is the aspect ratio of an A4 sheet?",
  "css-fact": "CSS 里 grid-template-areas 是做什么的？",
  "disk-partition": "What is the difference between a primary and a logical disk partition?",
  "sql-partition": "PostgreSQL 的分区表和普通表有什么区别？",
  "exact-layout": "Reply with CSS only: a 240px sidebar on the left, and the main area takes the rest.",
  "finished-work": "Show me this as a table: north 12, south 9, east 14.",
  "translation": "把 “the board meets on Friday” 翻译成中文。",
  "arithmetic": "Split a bill of 126 evenly among seven people.",
};

export const SCENARIOS: readonly Scenario[] = [
  ...Object.entries(OPENS).map(([id, prompt]) => ({ id, shouldOpen: true, prompt })),
  ...Object.entries(STAYS_SHUT).map(([id, prompt]) => ({ id, shouldOpen: false, prompt })),
];
