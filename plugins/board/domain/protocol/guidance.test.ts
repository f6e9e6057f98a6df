import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Call } from "./call.ts";
import { SKILL, TOOL_DESCRIPTION } from "./guidance.ts";

const NUMBER = String.raw`(\d+(\.\d+)?|two|three|four|five|six|ten|a dozen)`;
const THRESHOLD = new RegExp(
  String.raw`(over|under|above|below|than|least|most|exceeds?|[<>≤≥]=?)\s*${NUMBER}\b|` +
    String.raw`\b${NUMBER}\+?[ -](or more|lines?|questions?|sentences?|words?|blocks?|paragraphs?)`,
  "i",
);

describe("guidance", () => {
  it("holds no number to compute against", () => {
    for (const text of [TOOL_DESCRIPTION, SKILL.description, SKILL.content]) assert.doesNotMatch(text, THRESHOLD);
  });

  it("names the catch-all, users' phrases, the exclusions and the note", () => {
    const phrases = [
      'purpose="other"',
      "draw it for me",
      "hard to put in words",
      "Do not skip",
      "ask_user_question",
      "`note`",
    ];
    for (const text of [TOOL_DESCRIPTION, SKILL.content]) {
      assert.deepEqual(phrases.filter((phrase) => !text.includes(phrase)), []);
    }
  });

  it("shows only calls that the tool accepts", () => {
    const examples = `${TOOL_DESCRIPTION}${SKILL.content}`.match(/\{"purpose".*?\}/g);
    assert.deepEqual(examples.map((example) => Call.safeParse(JSON.parse(example)).success), [true, true]);
  });

  it("keeps the description short, and free of what DSH reads as a template", () => {
    assert.ok(TOOL_DESCRIPTION.length <= 1200, `${TOOL_DESCRIPTION.length} characters`);
    assert.doesNotMatch(TOOL_DESCRIPTION, /\{\{/);
  });
});
