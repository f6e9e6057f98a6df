import { dayOf, isDay } from "./days.ts";

/** A stretch of days that a query names. */
export interface Period {
  from: string;
  to: string;
  /** The query's own words for it. */
  words: string;
}

type Span = [Date, Date];
type Unit = "day" | "week" | "month" | "year";

const MONTHS = "january february march april may june july august september october november december".split(" ");
const MONTH = `(${MONTHS.map((name) => `${name.slice(0, 3)}(?:${name.slice(3)})?`).join("|")}|sept)\\b\\.?`;
const WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split(" ");
const COUNTS = "one two three four five six seven eight nine ten".split(" ");
const COUNT = `(\\d{1,3}|an?|(?:a )?few|(?:a )?couple of|${COUNTS.join("|")})`;
const 数 = "(\\d{1,3}|[一二两三四五六七八九十几]{1,3})";
const 单位 = "个?(天|日|周|星期|礼拜|月|年)";
const UNITS: Record<string, Unit> = {
  天: "day",
  日: "day",
  周: "week",
  星期: "week",
  礼拜: "week",
  月: "month",
  年: "year",
};
const DAYS_IN = { day: 1, week: 7, month: 31, year: 366 };

function countOf(word: string): number {
  const digit = (character: string) => "一二三四五六七八九".indexOf(character.replace("两", "二")) + 1;
  const [, tens, ones] = /^(.?)十(.?)$/.exec(word) ?? [];
  if (tens !== undefined) return digit(tens || "一") * 10 + (ones ? digit(ones) : 0);
  return Number(word) || COUNTS.indexOf(word) + 1 || digit(word) || (/^an?$/.test(word) ? 1 : 3);
}

const monthOf = (word: string) => MONTHS.findIndex((name) => name.startsWith(word)) + 1 || countOf(word);
const unitOf = (word: string) => UNITS[word] ?? word as Unit;

/** The calendar day, week (from Monday), month or year that lies `back` of them before today's. */
function ago(today: Date, back: number, unit: Unit): Span {
  const [year, month, day] = [today.getFullYear(), today.getMonth(), today.getDate()];
  if (unit === "year") return [new Date(year - back, 0, 1), new Date(year - back, 11, 31)];
  if (unit === "month") return [new Date(year, month - back, 1), new Date(year, month - back + 1, 0)];
  const first = day - back * DAYS_IN[unit] - (unit === "week" ? (today.getDay() + 6) % 7 : 0);
  return [new Date(year, month, first), new Date(year, month, first + DAYS_IN[unit] - 1)];
}

const past = (today: Date, count: number, unit: Unit): Span => [ago(today, count * DAYS_IN[unit], "day")[0], today];

function weekday(today: Date, weeksBack: number | undefined, index: number): Span {
  const back = (today.getDay() + 6) % 7 - index;
  return ago(today, weeksBack === undefined ? (back + 7) % 7 || 7 : back + weeksBack * 7, "day");
}

/** A month or one of its days; with no year, the latest that has begun. */
function dated(today: Date, year: string | number | undefined, month: number, day?: string): Span | undefined {
  const first = day ? countOf(day) : 1;
  const inYear = Number(year ?? today.getFullYear() - Number(new Date(today.getFullYear(), month - 1, first) > today));
  if (!isDay([inYear, month, first].map((part) => String(part).padStart(2, "0")).join("-"))) return undefined;
  return [new Date(inYear, month - 1, first), day ? new Date(inYear, month - 1, first) : new Date(inYear, month, 0)];
}

const BACK: Record<string, number> = { 大前: 3, 前: 2, 上上: 2, 昨: 1, 去: 1, 上: 1, last: 1, previous: 1 };
const back = (word: string) => BACK[word] ?? 0;
const ORDINAL = "(\\d\\d?)(?:st|nd|rd|th)?";

/** The first pattern that matches decides, so the more exact ones come first. */
const RULES = ([
  ["(?<![\\w./-])(\\d{4})[-/.](\\d\\d?)[-/.](\\d\\d?)(?![\\w/-]|\\.\\w)", (t, y, m, d) => dated(t, y, +m, d)],
  ["(?<![\\w./-])((?:19|20)\\d\\d)-(\\d\\d)(?![\\w-])", (t, y, m) => dated(t, y, +m)],
  [
    `(今|去|前)年 ?${数} ?月份?(?: ?${数} ?[日号])?`,
    (t, y, m, d) => dated(t, t.getFullYear() - back(y), monthOf(m), d),
  ],
  [`(?:(\\d{4}) ?年 ?)?${数} ?月份?(?: ?${数} ?[日号])?`, (t, y, m, d) => dated(t, y, monthOf(m), d)],
  [`\\b${ORDINAL} (?:of )?${MONTH}(?:,? ?(\\d{4}))?`, (t, d, m, y) => dated(t, y, monthOf(m), d)],
  [`\\b${MONTH} ${ORDINAL}\\b(?:,? ?(\\d{4}))?`, (t, m, d, y) => dated(t, y, monthOf(m), d)],
  [`\\b${MONTH},? (?:of )?(\\d{4})\\b`, (t, m, y) => dated(t, y, monthOf(m))],
  [`\\b(?:in|during|last|of) ${MONTH}`, (t, m) => dated(t, undefined, monthOf(m))],
  ["\\b(?:the )?day before yesterday\\b", (t) => ago(t, 2, "day")],
  ["\\b(?:yesterday|last night)\\b", (t) => ago(t, 1, "day")],
  ["\\b(?:today|tonight|this (?:morning|afternoon|evening))\\b", (t) => ago(t, 0, "day")],
  [`\\b(?:last|on) (${WEEKDAYS.join("|")})\\b`, (t, day) => weekday(t, undefined, WEEKDAYS.indexOf(day))],
  [`\\b${COUNT} (day|week|month|year)s? ago\\b`, (t, n, unit) => ago(t, countOf(n), unitOf(unit))],
  [`\\b(?:last|past) ${COUNT} (day|week|month|year)s?\\b`, (t, n, unit) => past(t, countOf(n), unitOf(unit))],
  ["\\b(?:in the last|past) (day|week|month|year)\\b", (t, unit) => past(t, 1, unitOf(unit))],
  ["\\b(last|previous|this) (week|month|year)\\b", (t, which, unit) => ago(t, back(which), unitOf(unit))],
  [
    "(上上|上|本|这)个?(?:周|星期|礼拜)([一二三四五六日天])",
    (t, w, d) => weekday(t, back(w), (countOf(d.replace(/[日天]/, "七"))) - 1),
  ],
  [`(?:最近|近|过去|这|前(?=几|两)) ?${数} ?${单位}`, (t, n, unit) => past(t, countOf(n), unitOf(unit))],
  [`${数} ?${单位}[之以]?前`, (t, n, unit) => ago(t, countOf(n), unitOf(unit))],
  ["(?<![以之提目当])(大前|前|昨|今)(?:天|日|晚|早)", (t, which) => ago(t, back(which), "day")],
  ["(上上|上|本|这)个?(周(?![期围边])|星期|礼拜|月)", (t, which, unit) => ago(t, back(which), unitOf(unit))],
  ["(?<![以之提目当])(今|去|前)年", (t, which) => ago(t, back(which), "year")],
  [
    "\\b(?:in|during) ((?:19|20)\\d\\d)\\b|((?:19|20)\\d\\d) ?年",
    (t, a, b) => ago(t, t.getFullYear() - +(a ?? b), "year"),
  ],
] satisfies [string, (today: Date, ...groups: string[]) => Span | undefined][])
  .map(([pattern, span]) => ({
    pattern: new RegExp(pattern, "i"),
    span: span as (...all: unknown[]) => Span | undefined,
  }));

/** The period that a query names, in English or Chinese. `today` is `YYYY-MM-DD`. */
export function periodIn(query: string, today: string): Period | undefined {
  for (const { pattern, span } of RULES) {
    const found = pattern.exec(query);
    const days = found && span(new Date(`${today}T00:00`), ...found.slice(1).map((group) => group?.toLowerCase()));
    if (days) return { from: dayOf(days[0]), to: dayOf(days[1]), words: found[0] };
  }
}
