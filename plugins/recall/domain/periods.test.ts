import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { memoryDay } from "./days.ts";
import { periodIn } from "./periods.ts";

const WEDNESDAY = "2026-03-11";
const daysOf = (query) => {
  const period = periodIn(query, WEDNESDAY);
  return period && `${period.from} ${period.to}`;
};

describe("dates in a query", () => {
  const cases = {
    "2026-03-02 2026-03-08": ["what broke Last Week?", "上周做了什么", "上个星期", "a week ago", "一周前"],
    "2026-02-23 2026-03-01": ["two weeks ago", "上上周", "两周前"],
    "2026-03-10 2026-03-10": ["yesterday's deploy", "昨天的部署", "last Tuesday", "这周二"],
    "2026-03-09 2026-03-09": [
      "the day before yesterday",
      "前天",
      "2 days ago",
      "2026/3/9",
      "3月9日",
      "March 9th",
      "9 March, 2026",
    ],
    "2026-03-06 2026-03-06": ["last Friday", "上周五"],
    "2026-02-01 2026-02-28": ["last month", "上个月", "in February", "2026年2月", "二月份", "2026-02"],
    "2025-12-01 2025-12-31": ["in December", "去年12月", "十二月", "3 months ago", "三个月前"],
    "2026-03-08 2026-03-11": ["the past 3 days", "最近三天", "前几天"],
    "2025-01-01 2025-12-31": ["last year", "去年", "in 2025"],
  };
  for (const [days, queries] of Object.entries(cases)) {
    it(`find ${days}`, () => queries.forEach((query) => assert.equal(daysOf(query), days, query)));
  }

  it("are not seen in versions, names or other words", () => {
    for (
      const query of [
        "we may ship",
        "port 2025",
        "v2026.3.9",
        "build-2026-03-09.zip",
        "2026-02-31",
        "以上周期",
        "目前天气",
        "in marketing",
      ]
    ) {
      assert.equal(daysOf(query), undefined, query);
    }
  });

  it("count the small hours to the day before", () => {
    assert.deepEqual([29, 30].map((minute) => memoryDay(new Date(2026, 2, 1, 7, minute), 450)), [
      "2026-02-28",
      "2026-03-01",
    ]);
  });
});
