import { importOf, lines, type Plan } from "./plan.ts";

const UNIT_TEST = `import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { countWords } from "./count.ts";

describe("countWords", () => {
  it("counts words, not spaces or punctuation", () => {
    assert.equal(countWords("Hello, world!"), 2);
    assert.equal(countWords("你好，世界！"), 2);
    assert.equal(countWords(""), 0);
  });
});
`;

function realTest({ name, id, title, toolName, ...has }: Plan): string {
  const tests = [
    has.tool && `  it("lets the model count words", async () => {
    const session = await dsh.createSession();
    const { text } = await session.callTool("${toolName}", { text: "one two three" });
    assert.equal(text, "3 words");
  });`,
    has.api && `  it("counts words for its page", async () => {
    const response = await dsh.api("${name}")("/count", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ text: "one two three" }),
    });
    assert.deepEqual(await response.json(), { words: 3 });
  });`,
    has.inject && `  it("tells the model how long the prompt is", async () => {
    const session = await dsh.createSession();
    await session.turn("one two three");
    assert.match(dsh.model.requestsOf("turn").at(-1)!.text, /The user wrote 3 words/);
  });`,
    has.tab && `  it("counts the draft in its tab", async () => {
    const session = await dsh.storeSession([{ question: "Hello", answer: "Hi" }]);
    const page = await dsh.openPage({ session });
    await page.openTab("${title}");
    await page.getByRole("textbox").last().fill("one two three");
    await eventually(async () => assert.match(await page.innerText(".${id}-tab"), /3 words/));
    assert.deepEqual(page.errors, []);
  });`,
    has.toolview && `  it("shows a call of its tool", async () => {
    const session = await dsh.createSession();
    await session.callTool("${toolName}", { text: "one two three" });
    const page = await dsh.openPage({ session });
    await eventually(async () => assert.match(await page.innerText("body"), /Counted 3 words/));
  });`,
    has.settings && `  it("keeps what is set on its settings page", async () => {
    const page = await dsh.openPage();
    const limit = (await page.openSettings("${title}")).getByLabel("Word limit");
    await eventually(async () => assert.equal(await limit.inputValue(), "200"));
    await limit.fill("50");
    await limit.blur();
    const stored = async () => (await dsh.api("${name}")("/settings")).json();
    await eventually(async () => assert.deepEqual(await stored(), { limit: 50 }));
  });`,
  ];
  return lines(
    'import assert from "node:assert/strict";',
    'import { describe, it } from "node:test";',
    importOf("dsh-tenon/testing", { eventually: has.hasClient, useDsh: true }),
    '\ndescribe("in a real DSH", () => {',
    "  // Built, installed and booted in a scratch home. Only the chat model is scripted.",
    '  const dsh = useDsh({ plugins: [new URL(".", import.meta.url)] });\n',
    tests.filter(Boolean).join("\n\n"),
    "});",
  );
}

function mutation(story: string, [file, find, replace]: string[], gate: string, check: string): string {
  return `import { defineMutation } from "dsh-tenon/mutate";

// \`tenon mutate\` puts this bug into a copy of the project, and the named suite must catch it.
export default defineMutation({
  story: "${story}",
  origin: { kind: "guard" },
  edits: [{ file: "${file}", find: "${find}", replace: "${replace}" }],
  killedBy: { gate: "${gate}", check: "${check}" },
});
`;
}

/** A unit test and a test on the real DSH, each with a bug that proves it. */
export function testFiles(plan: Plan): Record<string, string> {
  const gate = plan.hasClient ? "page" : "host";
  const file = `plugin.${gate}.test.ts`;
  const [story, edit] = plan.tool || plan.api || plan.inject || plan.tab
    ? ["Every count that the user saw was one too high.", ["domain/count.ts", ".length", ".length + 1"]]
    : ["The word limit began at 0, not 200.", ["host/mod.ts", "default(200)", "default(0)"]];
  return {
    "domain/count.test.ts": UNIT_TEST,
    [file]: realTest(plan),
    "mutations/punctuation-counted.ts": mutation(
      "Spaces and punctuation were counted as words.",
      ["domain/count.ts", "segment.isWordLike", "segment"],
      "unit",
      "domain/count.test.ts > countWords",
    ),
    "mutations/wrong-number-shown.ts": mutation(story, edit, gate, `${file} > in a real DSH`),
  };
}
