import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { usesOf } from "./read.ts";
import { importRules } from "./rules.ts";

const importMap = { "dsh-tenon/host": "./sdk/host/mod.ts", "dsh-tenon/testing": "./sdk/testing/mod.ts" };

function broken(file, text) {
  const uses = usesOf(file, text, importMap);
  return Object.keys(importRules).filter((name) => uses.some((use) => importRules[name](file, use)));
}

describe("import rules", () => {
  it("see a breach however it is written", () => {
    const ways = [
      'import { a } from "../cli/main.ts"',
      'import "./../cli/main.ts"',
      'export * from "../cli/main.ts"',
      "await import(`../cli/main.ts`)",
      'type A = import("../cli/main.ts").A',
      'import { a } from "dsh-tenon/testing"',
      'import { a } from "../check/mod.ts"',
    ];
    for (const text of ways) assert.deepEqual(broken("sdk/build/a.ts", text), ["sdk-layers"], text);
    assert.deepEqual(broken("plugins/a/client/b.tsx", 'import { type A } from "../host/api.ts"'), ["halves-apart"]);
    assert.deepEqual(broken("plugins/a/b.test.ts", 'import "../b/domain/c.ts"'), ["plugins-as-strangers"]);
    assert.deepEqual(broken("plugins/a/domain/b.ts", "document.title"), ["pure-domain"]);
  });

  it("allow types across the halves, anything in tests, and mere mentions", () => {
    assert.deepEqual(broken("sdk/client/a.ts", 'import type { A } from "../host/mod.ts"'), []);
    assert.deepEqual(broken("sdk/host/a.host.test.ts", 'import "dsh-tenon/testing"; Deno.exit()'), []);
    assert.deepEqual(broken("sdk/build/a.ts", '// import "../cli/main.ts"\nconst a = "Deno.exit()"'), []);
    assert.deepEqual(broken("plugins/a/domain/b.ts", "const size = (window) => window.length"), []);
  });
});
