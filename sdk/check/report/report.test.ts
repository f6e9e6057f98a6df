import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { checkPackage, formatText, toSarif } from "../mod.ts";
import { notesWith, scratchPackage } from "../notes.fixture.ts";

async function findingsOf(edits) {
  using scratch = scratchPackage(notesWith(edits));
  return await checkPackage(scratch.folder);
}

/** The text that a frame's marks stand under. */
function marked(frame) {
  const lines = frame.replace(/\p{Script=Han}/gu, "..").split("\n");
  const at = lines.findIndex((line) => /^ +\| +\^+$/.test(line));
  return lines[at - 1].slice(lines[at].indexOf("^"), lines[at].length);
}

describe("findings", () => {
  it("point at the fault in JSON, YAML and JavaScript, errors first", async () => {
    const findings = await findingsOf({
      "package.json": ['"scripts": {}', '"scripts": { "install": "make" }'],
      "cordis.patch.yml": ["id: acme-notes", "id: storage"],
      "lib/index.js": ['ctx.provide("notes", store);', "/* 笔记 */ ctx.llm;"],
    });
    assert.deepEqual(findings.map(({ severity, file, line, frame }) => [severity, file, line, marked(frame)]), [
      ["error", "cordis.patch.yml", 3, "storage"],
      ["error", "lib/index.js", 13, "ctx.llm"],
      ["warning", "package.json", 14, '"make"'],
    ]);
    assert.match(
      formatText(findings, "1.2.3"),
      /^error row-id-taken {2}cordis.patch.yml:3:11\n[^]*\n2 errors, 1 warning for DSH 1.2.3$/,
    );
  });

  it("show a window of a minified line, and no control character", async () => {
    const padding = `"${"x".repeat(5000)}";`;
    const findings = await findingsOf({ "lib/index.js": `${padding}export const apply=c=>{c["\x1b[2J"]};${padding}` });
    assert.equal(marked(findings[0].frame), 'c[" [2J"]');
    assert.ok(findings[0].frame.length < 300);
    assert.ok(!formatText(findings, "1.2.3").includes("\x1b"));
  });

  it("become SARIF results whose rules are described", async () => {
    const [{ tool, results }] =
      toSarif(await findingsOf({ "lib/store.js": "{" }), ({ file }) => `my plugin/${file}`).runs;
    assert.deepEqual(results.map(({ ruleId, level }) => [ruleId, level]), [["module-unloadable", "error"]]);
    assert.deepEqual(results[0].locations[0].physicalLocation, {
      artifactLocation: { uri: "my%20plugin/lib/store.js" },
      region: { startLine: 1, startColumn: 2 },
    });
    assert.ok(tool.driver.rules.some(({ id, help }) => id === "module-unloadable" && help.text));
  });
});
