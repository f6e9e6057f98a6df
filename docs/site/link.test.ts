import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { linkPages } from "./link.ts";

function link(markdown, other = "# 快速 开始\n\n## `a_b` c") {
  const pages = [{ file: "docs/guides/a.md", markdown }, { file: "plugins/b/README.zh.md", markdown: other }];
  const find = (file) => file === "sdk/mod.ts" ? { file, markdown: "# Source" } : undefined;
  return linkPages(pages, { files: ["plugins/b/a shot.png"], find });
}

describe("the site's links", () => {
  it("lead to pages, headings, images and source files by relative addresses", () => {
    const { pages, images, broken } = link(
      "[a](../../plugins/b/README.zh.md#快速-开始) [b](../../sdk/mod.ts) ![c](<../../plugins/b/a shot.png>)",
    );
    assert.deepEqual(broken, []);
    assert.deepEqual(pages[0].html.match(/(?<=(href|src)=")[^"]+/g).map(decodeURI), [
      "../plugins/b/index.zh.html#快速-开始",
      "../source/sdk/mod.ts.html",
      "../plugins/b/a shot.png",
    ]);
    assert.deepEqual([pages.at(-1).file, ...images], ["sdk/mod.ts", "plugins/b/a shot.png"]);
  });

  it("are broken by a missing file, image or heading, in a file saved with CRLF and a BOM too", () => {
    const addresses = ["gone.md", "gone.png", "#gone", "../../plugins/b/README.zh.md#ab-c", "/guides/a.md", "%"];
    for (const address of addresses) assert.equal(link(`[x](${address})`).broken.length, 1, address);
    assert.deepEqual(link("\ufeff# A\r\n\r\n[x](#a) [y](../../plugins/b/README.zh.md#a_b-c)").broken, []);
  });
});
