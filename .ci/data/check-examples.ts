/**
 * Holds the checker's errors against the real DSH: the healthy plugin works there, and with the bad example of any
 * rule that gives an error, it does not.
 */
import { checkPackage, rules } from "dsh-tenon/check";
import { exampleOf, notes, scratchPackage } from "../../sdk/check/notes.fixture.ts";
import { failureOnDsh } from "../../sdk/check/on-real-dsh.fixture.ts";

// That rule is about the checker's own limits.
const NOT_FOR_DSH = ["package-unreadable"];

const healthy = await failureOnDsh(notes);
if (healthy) throw new Error(`The healthy plugin failed at the step "${healthy.step}"`, { cause: healthy.error });

const outcomes: boolean[] = [];
for (const rule of rules.filter(({ id }) => !NOT_FOR_DSH.includes(id))) {
  const files = exampleOf(rule);
  using scratch = scratchPackage(files);
  if (!(await checkPackage(scratch.folder)).some(({ severity }) => severity === "error")) continue;
  const failure = await failureOnDsh(files);
  outcomes.push(failure !== undefined);
  console.log(`${rule.id}: ${failure ? `fails at ${failure.step}` : "WORKS, so the error is a false alarm"}`);
}
console.log(`${outcomes.filter(Boolean).length} of ${outcomes.length} examples with an error fail on the real DSH`);
Deno.exit(outcomes.every(Boolean) ? 0 : 1);
