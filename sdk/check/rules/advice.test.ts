import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { checkPackage } from "../mod.ts";
import { clientDoing, notesWith, scratchPackage } from "../notes.fixture.ts";

async function findingOf(rule, edits) {
  using scratch = scratchPackage(notesWith(edits));
  const finding = (await checkPackage(scratch.folder)).find((each) => each.rule === rule);
  assert.ok(finding, `No ${rule}`);
  return finding;
}

describe("the cause given for a patch that does not parse", () => {
  const patch = '- insert:\n    - id: notes\n\n      # The package\n      name: "@acme/notes"\n';
  const slips = {
    "a no-break space after a key": [patch.replace("id: ", "id:\u00A0"), 2, /no-break/],
    "a full-width space after a key": [patch.replace("id: ", "id:\u3000"), 2, /full-width space/],
    "a full-width colon": [patch.replace("id: ", "id\uFF1A"), 2, /full-width colon/],
    "a tab": [patch.replace("    - id", "\t- id"), 2, /a tab/],
    "a code fence": ["```yaml\n" + patch + "```\n", 1, /code fence/],
  };
  for (const [title, [text, line, cause]] of Object.entries(slips)) {
    it(`is ${title}, on its own line`, async () => {
      for (const ending of ["\n", "\r\n"]) {
        const finding = await findingOf("patch-syntax", { "cordis.patch.yml": text.replaceAll("\n", ending) });
        assert.match(finding.message, cause);
        assert.equal(finding.line, line);
      }
    });
  }

  it("is not the Chinese punctuation in a value", async () => {
    const { message } = await findingOf("patch-syntax", {
      "cordis.patch.yml": `${patch}      config: 注意\uFF1Aa: b\n`,
    });
    assert.doesNotMatch(message, /full-width/);
  });
});

describe("the mend given for a seat that is taken", () => {
  const fixFor = async (options) =>
    (await findingOf("slot-taken", clientDoing(`ctx.slots.register(${JSON.stringify(options)}, () => null)`))).fix;

  it("offers another id only where the slot tells views apart by id", async () => {
    assert.match(await fixFor({ name: "settings.section", id: "general" }), /another id.*priority: -1/);
    const single = await fixFor({ name: "sidebar", id: "notes", order: -1 });
    assert.match(single, /priority: -1/);
    assert.doesNotMatch(single, /another/);
  });
});
