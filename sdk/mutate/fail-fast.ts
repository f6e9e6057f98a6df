// Neither runtime can stop inside a suite, and killing the process would skip its `after` hooks. These modules load
// before the test file, and skip every test that follows a failed assertion.

const IS_ASSERTION =
  `const isAssertion = (error) => error?.name === "AssertionError" || (error?.cause && isAssertion(error.cause));`;

/** Deno runs each `it` as a step of a `Deno.test`. */
export const DENO_FAIL_FAST = `
${IS_ASSERTION}
let isRed = false;
const watched = (definition) => ({
  ...definition,
  ignore: definition.ignore || isRed,
  async fn(context) {
    const { step } = context;
    context.step = (first, ...rest) => step.call(context, first.fn ? watched(first) : first, ...rest);
    try {
      return await definition.fn(context);
    } catch (error) {
      isRed ||= Boolean(isAssertion(error));
      throw error;
    }
  },
});
const { test } = Deno;
Deno.test = Object.assign((first, ...rest) => test(first.fn ? watched(first) : first, ...rest), test);`;

export const NODE_FAIL_FAST = `
import { afterEach, beforeEach } from "node:test";
${IS_ASSERTION}
let isRed = false;
afterEach((context) => void (isRed ||= Boolean(isAssertion(context.error))));
beforeEach((context) => {
  if (!isRed) return;
  context.skip();
  throw new Error("Skipped: an assertion has failed");
});`;
