import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import { forAll } from "./fixtures/cards.ts";
import { readMarkdown } from "./markdown.ts";

const written = (prose) => prose.map((part) => part.tag ? `${part.tag}(${written(part.children)})` : part).join("");
const elementsOf = (prose) => prose.flatMap((part) => part.tag ? [part, ...elementsOf(part.children)] : []);

const PIECES = [
  "[a](javascript:x)",
  "[a]( JAVASCRIPT:x)",
  "<javascript:x>",
  "![a](data:x)",
  "![a](https://a.example/b)",
  "<img src=x>",
  "<script>",
  "[a]: vbscript:x",
  "[a]",
  "\n\n",
  "> ",
  "- ",
  "**",
  "`",
];

describe("answer Markdown", () => {
  it("reads emphasis, code, lists and tables, with either line ending", () => {
    const text = "# T\n\n**b** &amp; `&amp;`\n\n- [x] one\n\n| A |\n|---|\n| 1 |\n\n```js\na<b\n```";
    assert.equal(
      written(readMarkdown(text)),
      "h4(T)p(strong(b) & code(&amp;))ul(li(☑ one))table(tr(th(A))tr(td(1)))pre(a<b)",
    );
    assert.deepEqual(readMarkdown(text.replaceAll("\n", "\r\n")), readMarkdown(text));
  });

  it("yields no element that runs or fetches, and links to the web alone", async () => {
    await forAll(fc.array(fc.constantFrom(...PIECES)), (pieces) => {
      for (const { tag, attributes } of elementsOf(readMarkdown(pieces.join("")))) {
        assert.match(tag, /^(p|a|strong|em|code|pre|blockquote|ul|li|hr|br|h\d)$/);
        if (tag === "a") assert.match(attributes.href, /^https:/);
      }
    });
  });

  it("shows what is nested too deeply as it was written", () => {
    assert.match(written(readMarkdown(`${"> ".repeat(100)}deep`)), /> > deep/);
  });
});
