import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { describe, it } from "node:test";
import { setUpToolchain } from "dsh-tenon/testing";
import * as fc from "fast-check";
import * as z from "zod";
import { compileTool } from "./tool.ts";

/** What DSH's own code finds wrong with each pair of a schema and a value. It runs on Node, as DSH does. */
async function dshFaults(pairs) {
  const { node, dshModules } = await setUpToolchain();
  const script = `
    import { assertSupportedJsonSchema, validateJsonSchemaValue } from "@deepseek-ai/dsh-tools";
    import { json } from "node:stream/consumers";
    console.log(JSON.stringify((await json(process.stdin)).flatMap(([schema, value]) => {
      try { return assertSupportedJsonSchema(schema), validateJsonSchemaValue(schema, value); }
      catch (error) { return error.message; }
    })));`;
  const options = { cwd: dshModules, input: JSON.stringify(pairs), encoding: "utf8" };
  return JSON.parse(execFileSync(node, ["--input-type=module", "-e", script], options));
}

const Tree = z.object({
  get children() {
    return z.array(Tree);
  },
});
// Each is a schema with a value that it accepts.
const { described } = fc.letrec((tie) => ({
  described: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(
      [z.string().min(1).describe("Like {{x}}"), "a"],
      [z.email(), "a@b.cn"],
      [z.int().min(0), 3],
      [z.number().default(1), 2],
      [z.literal([1, "a", null]), "a"],
      [z.enum(["{{x}}", "b"]), "{{x}}"],
      [z.unknown(), { a: 1 }],
      [Tree, { children: [{ children: [] }] }],
    ),
    tie("described").map(([schema, value]) => [z.array(schema).max(2), [value]]),
    tie("described").map(([schema, value]) => [schema.nullable(), value]),
    tie("described").map(([schema, value]) => [z.record(z.string(), schema), { key: value }]),
    fc.tuple(tie("described"), tie("described")).chain(([[a, first], [b, second]]) =>
      fc.constantFrom(
        [z.union([a, b]), second],
        [z.tuple([a], b), [first, second]],
        [z.object({ type: a, description: b.optional(), enum: b }), { type: first, enum: second }],
      )
    ),
  ),
}));

describe("tool schemas", () => {
  const scope = { name: "notes", report() {} };
  const tool = { name: "find", description: "", parameters: z.object({}), output: z.null(), execute: () => null };

  it("are accepted by DSH, accept every valid result, and hold no template", async () => {
    const pairs = [];
    await fc.assert(
      fc.asyncProperty(described, async ([output, value]) => {
        const compiled = compileTool(scope, {
          ...tool,
          parameters: z.object({ a: output }),
          output,
          execute: () => value,
        });
        const result = await compiled.execute({ a: value }, { signal: AbortSignal.any([]) });
        pairs.push([compiled.output.schema, result]);
        assert.doesNotMatch(JSON.stringify(compiled), /\{\{/);
      }),
      { seed: 5, numRuns: 400 },
    );
    assert.deepEqual(await dshFaults(pairs), []);
  });

  it("are refused where a provider would refuse every request that lists them", () => {
    assert.throws(() => compileTool(scope, { ...tool, name: "notes.find" }), /a name is/);
    assert.throws(() => compileTool(scope, { ...tool, parameters: z.string() }), /one object/);
  });
});
