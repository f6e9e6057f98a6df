/** A small project with real tests, for Node and Deno. */
export const sumProject = {
  "package.json": '{ "type": "module" }',
  "sum.ts": "export const sum = (a: number, b: number) => a + b;\n",
  "sum.test.ts": `
    import assert from "node:assert/strict";
    import { describe, it } from "node:test";
    import { sum } from "./sum.ts";
    let hasRun = false;
    describe("sum (of 两个)", () => {
      describe("nested", () => {
        it("adds", () => {
          hasRun = true;
          assert.equal(sum(2, 3), 5);
        });
      });
    });
    describe("sum", () => {
      it("is a number", () => assert.equal(typeof sum(0, 0), "number"));
    });
    describe("leans on the first", () => {
      it("ran", () => assert.ok(hasRun));
    });
    describe("property", () => {
      it("wraps its failure", () => {
        try {
          assert.equal(sum(1, 1), 2);
        } catch (cause) {
          throw new Error("Property failed after 1 tests", { cause });
        }
      });
    });
    describe("patience", () => {
      it("has its own limit", { timeout: 200 }, () => {
        const result = sum(0, 0);
        if (result instanceof Promise) return result;
      });
    });`,
};

export const SUM = "sum.test.ts > sum (of 两个)";

export const bodyOfSum = (replace) => ({ file: "sum.ts", find: "a + b", replace });

/** A suite that notes in the file `log` when its last test and its `after` hook run. */
export const slowSuite = (log) => `
  import assert from "node:assert/strict";
  import { appendFileSync } from "node:fs";
  import { after, describe, it } from "node:test";
  import { sum } from "./sum.ts";
  const note = (text) => appendFileSync(${JSON.stringify(log)}, text);
  describe("steps", () => {
    after(() => note("after "));
    it("throws", () => void "a".repeat(sum(1, 2)));
    describe("nested", () => it("asserts", () => assert.equal(sum(1, 2), 3)));
    it("comes last", () => note("last "));
  });`;
