import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import { decide, JUMP_ODDS } from "./decide.ts";
import { predict } from "./fitting/fit.ts";
import { figuresOf } from "./fitting/score.ts";
import { longChat } from "./fixtures/long-chat.ts";
import { Threader, threadTurns } from "./mod.ts";

const asked = (questions, answer = "") => questions.map((question) => ({ question, answer }));
const lastLink = (turns) => threadTurns(turns).at(-1);
const heldOut = readFileSync(new URL("data/coding-held-out.jsonl", import.meta.url), "utf8").trim().split("\n")
  .map((line) => JSON.parse(line));

const WORKED = [
  "插件安装到 dsh 的 web profile 需要重启吗",
  "dsh 插件安装失败怎么排查 profile 配置",
  "思维导图的卡片配色能不能换成深色主题",
  "深色主题下卡片的对比度需要满足 4.5:1 吗",
  "dsh 插件安装完了还是要重启 profile 吗",
];
const TWO_TOPICS = [
  { question: "How do I configure nginx as a reverse proxy?", answer: "Use proxy_pass in a location block." },
  { question: "Unrelated: give me a recipe for sourdough bread", answer: "Mix flour, water, salt and starter." },
  { question: "How long should the sourdough proof?", answer: "Overnight in the fridge." },
];

describe("follow-ups", () => {
  const rich = "Here is the nginx reverse proxy: configure proxy_pass in a location block.";

  it("chain when they are short or vague, whatever their answer speaks of", () => {
    const short = [
      "继续",
      "是对的",
      "那接下来呢",
      "再试一次",
      "go on",
      "Yes, please do that.",
      "fix nginx",
      "2",
      "👍",
      "",
    ];
    const vague = [
      "好的，就按这个方案来吧",
      "能再详细解释一下吗",
      "Can you explain that in more detail?",
      "What's the next step?",
    ];
    for (const question of [...short, ...vague]) {
      const { parent, kind, reason } = lastLink([...TWO_TOPICS, { question, answer: rich }]);
      assert.deepEqual([question, parent, kind, reason.code], [question, 2, "chain", "follow-up"]);
    }
  });

  it("chain when they are a pasted error, even one in an older turn's words", () => {
    for (
      const question of [
        "TypeError: cannot configure nginx reverse proxy",
        "got this\r\nboom in nginx reverse proxy\r\n    at configure (/app/proxy.js:10:5)\r\n",
        'Traceback (most recent call last):\n  File "nginx/reverse/proxy.py", line 3',
        "src/nginx/proxy.ts(4,1): error TS2304: Cannot find name 'reverse'.",
        "error[E0382]: borrow of moved value in reverse proxy",
        "npm ERR! code ERESOLVE nginx reverse proxy",
        "bash: nginx-reverse-proxy: command not found",
        "nginx: [emerg] unknown directive in the reverse proxy",
        "2027-01-02 10:00:01 ERROR [main] nginx reverse proxy is down",
        "502 Bad Gateway nginx/1.18.0 reverse proxy",
        "错误：无法连接 nginx reverse proxy",
      ]
    ) {
      const { parent, reason } = lastLink([...TWO_TOPICS, { question, answer: rich }]);
      assert.deepEqual([question, parent, reason.code], [question, 2, "pasted-error"]);
    }
  });
});

describe("returns", () => {
  it("get the worked case right, with or without answers", () => {
    for (const answer of ["", "OK", "好的。", "这是一段很长的回答。 The quick brown fox. ".repeat(40)]) {
      const links = threadTurns(asked(WORKED, answer));
      assert.equal(links[3].parent, 2);
      assert.ok([0, 1].includes(links[4].parent), `⑤ went to ${links[4].parent}`);
      assert.deepEqual([links[4].kind, links[4].reason.code], ["return", "earlier-subject"]);
      assert.ok(links[4].reason.terms.includes("插件安装"), links[4].reason.terms.join());
    }
  });

  it("reach a turn any distance back", () => {
    const question = "Should gzip be enabled in the nginx reverse proxy?";
    assert.equal(lastLink([TWO_TOPICS[0], ...longChat("en", 150, 100), { question }]).parent, 0);
  });

  it("follow an outright 'back to', but not one that names nothing older", () => {
    assert.equal(lastLink([...TWO_TOPICS, { question: "Back to nginx" }]).parent, 0);
    assert.equal(lastLink([...TWO_TOPICS, { question: "回到 nginx" }]).parent, 0);
    assert.equal(lastLink([...TWO_TOPICS, { question: "Go back to the previous version" }]).parent, 2);
  });
});

describe("new branches", () => {
  it("open when the subject is changed outright", () => {
    for (const question of ["Separately, what is a monad?", "换个话题，周末去杭州玩什么"]) {
      const { parent, kind, reason } = lastLink([...TWO_TOPICS, { question }]);
      assert.deepEqual([question, parent, kind, reason.code], [question, null, "branch", "new-topic"]);
    }
  });
});

describe("weak likeness", () => {
  const scoreOfFirst = ({ candidates }) => candidates.find(({ index }) => index === 0)?.score ?? 0;
  const passing = "Also my oven only reaches 220 degrees, the kitchen is cold, the loaf came out flat and gummy with " +
    "a pale crust, and I baked it overnight while fixing that nginx proxy, so what temperature suits a Dutch oven?";

  it("counts a shared term by its share of the question", () => {
    const real = lastLink([...TWO_TOPICS, { question: "Does the nginx proxy need a timeout?" }]);
    const weak = lastLink([...TWO_TOPICS, { question: passing }]);
    assert.deepEqual([real.parent, weak.parent], [0, 2]);
    assert.ok(scoreOfFirst(real) - scoreOfFirst(weak) > 0.3);
  });

  it("leaves a continuation labelled as one, though an older turn scores above zero", () => {
    const link = lastLink([...TWO_TOPICS, { question: "And can I reverse it if it rose too far?" }]);
    assert.deepEqual([link.kind, link.candidates[0].index], ["chain", 2]);
    assert.ok(scoreOfFirst(link) > 0 && scoreOfFirst(link) < link.score);
  });

  it("does not leave the chain for a slightly likelier turn", () => {
    const parentAt = (chances) => decide({}, { parents: [5, 1], restated: [] }, chances).parent;
    assert.deepEqual([parentAt([0.4, 0.59, 0.01]), parentAt([0.3, 0.69, 0.01])], [5, 1]);
    assert.ok(JUMP_ODDS >= 1.5);
  });

  it("does not let one long answer draw later turns to itself", () => {
    const tour = {
      question: "Give me a tour of the repository",
      answer: "It has billing, invoices, retries, webhooks.",
    };
    const turns = [tour, { question: "Start with the login page" }, { question: "Make the heading larger" }];
    assert.equal(lastLink([...turns, { question: "and also do the same for billing and invoices" }]).parent, 2);
  });

  it("does not take a routine order for a return", () => {
    for (const order of ["Run the unit tests and commit the changes", "跑一遍单元测试，然后提交代码"]) {
      const turns = asked(["Add a dark mode toggle", order, "It flashes white on reload", order], "Done.");
      assert.equal(lastLink(turns).parent, 2, order);
    }
  });
});

describe("links", () => {
  const text = fc.oneof(
    fc.constantFrom(...heldOut.flatMap(({ turns }) => turns.map(({ question }) => question))),
    fc.string({ unit: "binary" }),
  );
  const chats = fc.array(fc.record({ question: text, answer: text }), { minLength: 2, maxLength: 14, size: "max" });
  const forAll = (test) => fc.assert(fc.property(chats, test), { seed: 4, numRuns: 30 });

  it("name strictly earlier turns, with scores from 0 to 1, best first", () =>
    forAll((turns) =>
      threadTurns(turns).forEach(({ parent, kind, score, candidates }, at) => {
        assert.equal(kind, parent === null ? "branch" : parent === at - 1 ? "chain" : "return");
        assert.ok((parent ?? -1) < at && score > 0 && score <= 1);
        assert.ok(candidates.length <= 5 && candidates.length >= Math.min(at, 4));
        assert.ok(
          candidates.every(({ index, score }, rank) => index < at && score <= (candidates[rank - 1]?.score ?? 1)),
        );
      })
    ));

  it("do not change with later turns, nor with a look at an unfinished one", () =>
    forAll((turns) => {
      const threader = new Threader();
      const links = turns.map((turn) => {
        threader.peek({ question: turn.answer });
        const peeked = threader.peek(turn);
        assert.deepEqual(threader.add(turn), peeked);
        return peeked;
      });
      assert.deepEqual(threadTurns(turns.slice(0, -1)), links.slice(0, -1));
    }));

  it("are found for turns with missing or huge texts", () => {
    const turns = [
      {},
      { question: "Hi" },
      { answer: "Hello" },
      { question: "哈".repeat(1e6), answer: "a".repeat(1e6) },
      {},
    ];
    assert.doesNotThrow(() => assert.deepEqual(threadTurns(turns).map(({ parent }) => parent), [null, 0, 1, 2, 3]));
  });
});

describe("coding conversations that no fit has seen", () => {
  it("keep 98% of their continuations, and find most of their jumps", () => {
    const { kept, returnF1 } = figuresOf(predict(heldOut));
    assert.ok(kept >= 98 && returnF1 >= 65, `kept ${kept}, return F1 ${returnF1}`);
  });
});
