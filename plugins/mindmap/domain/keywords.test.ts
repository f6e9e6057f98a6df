import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { analyse, chipsOf, tally } from "./keywords.ts";

const textsOf = (terms) => terms.map(({ text }) => text);
const turn = {
  question: "Tune the redis cache",
  answer: "Redis evicts by policy. The policy fits the cache. Policy matters.",
};

describe("keywords", () => {
  it("are the terms used twice or more, best first, scaled to the best", () => {
    const { keywords } = analyse(turn.question, turn, []);
    assert.deepEqual(textsOf(keywords), ["policy", "redis", "cache", "tune"]);
    assert.equal(keywords[0].weight, 1);
    assert.ok(keywords[1].weight < 1);
  });

  it("give a module its four longest terms as chips", () => {
    assert.deepEqual(textsOf(chipsOf("zod redis sqlite postgres kubernetes")), [
      "kubernetes",
      "postgres",
      "sqlite",
      "redis",
    ]);
  });

  it("tell themes of two earlier turns from new topics, and suggest questions on the leading two", () => {
    const earlier = [tally("redis redis docker nginx"), tally("redis", "docker")];
    const { themes, newTopics, suggestions } = analyse("redis eviction", turn, earlier);
    assert.deepEqual(themes.map(({ text, turns, hits }) => [text, turns, hits]), [["redis", 2, 3], ["docker", 2, 2]]);
    assert.deepEqual(textsOf(newTopics), ["eviction"]);
    assert.deepEqual(suggestions.map(({ template }) => template), ["deepen", "relate", "nextSteps"]);
    assert.deepEqual([suggestions[1].a, suggestions[1].b], ["redis", "docker"]);
  });

  it("suggest edge cases with fewer than two themes, and nothing before the third turn", () => {
    assert.equal(
      analyse("redis eviction", turn, [tally("redis"), tally("redis")]).suggestions[0].template,
      "edgeCases",
    );
    assert.deepEqual(analyse("redis eviction", turn, [tally("redis")]).suggestions, []);
  });
});
