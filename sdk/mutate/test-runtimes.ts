import { parseXml, XmlElement } from "@rgrove/parse-xml";
import { DENO_FAIL_FAST, NODE_FAIL_FAST } from "./fail-fast.ts";
import { SEPARATOR } from "./gate.ts";

/** One suite or test as a runtime reported it. */
export interface TestRecord {
  /** Its name after those of the suites around it, joined by ` > `. */
  name: string;
  /** Whether it is a top-level suite or test. */
  isTop: boolean;
  ms: number;
  /** Its own error with the causes, printed as Deno prints them. A suite has none for a failure of its tests. */
  error?: string;
}

/** Runs one `node:test` file and reads the report. */
export interface TestRuntime {
  args(run: { file: string; report: string; pattern?: string; failFast?: boolean }): string[];
  read(report: string): TestRecord[];
}

const moduleUrl = (source: string): string => `data:text/javascript,${encodeURIComponent(source)}`;

function childElements(parent: XmlElement, ...names: string[]): XmlElement[] {
  return parent.children.filter((node): node is XmlElement => node instanceof XmlElement && names.includes(node.name));
}

const deno: TestRuntime = {
  args: ({ file, report, pattern, failFast }) => [
    "test",
    "--allow-all",
    "--no-check",
    `--junit-path=${report}`,
    ...(pattern ? [`--filter=/${pattern}/`] : []),
    ...(failFast ? [`--preload=${moduleUrl(DENO_FAIL_FAST)}`] : []),
    `./${file}`,
  ],
  read(report) {
    const cases = childElements(parseXml(report).root!, "testsuite")
      .flatMap((suite) => childElements(suite, "testcase"))
      .filter((test) => childElements(test, "skipped").length === 0);
    // An uncaught error cancels the remaining tests: they did not run, so they say nothing.
    const finished = cases.filter((test) => childElements(test, "error").length === 0);
    const names = cases.map((test) => test.attributes.name);
    return finished.map((test) => {
      const { name, time } = test.attributes;
      const error = childElements(test, "failure")[0]?.text;
      return {
        name,
        isTop: !names.some((other) => name.startsWith(other + SEPARATOR)),
        ms: Number(time) * 1000,
        error: error && /^\d+ test steps? failed/.test(error) ? undefined : error,
      };
    });
  },
};

/** Node's own reporters drop the errors of hooks or bury the cause, so this one prints {@link TestRecord}s. */
const NODE_REPORTER = `
const print = (error) => (error?.stack ?? String(error)) + (error?.cause ? "\\nCaused by: " + print(error.cause) : "");
export default async function* (events) {
  const path = [];
  for await (const { type, data } of events) {
    if (type === "test:start") path.splice(data.nesting, Infinity, data.name);
    if ((type !== "test:pass" && type !== "test:fail") || data.skip || data.todo) continue;
    const { error, duration_ms: ms } = data.details;
    if (error?.failureType === "cancelledByParent") continue;
    const own = error && error.failureType !== "subtestsFailed" ? print(error.cause ?? error) : undefined;
    const name = path.slice(0, data.nesting + 1).join(${JSON.stringify(SEPARATOR)});
    yield JSON.stringify({ name, isTop: data.nesting === 0, ms, error: own }) + "\\n";
  }
}`;

const node: TestRuntime = {
  // Run without --test, the file is the process: a load error is then a crash, not a failed test.
  args: ({ file, report, pattern, failFast }) => [
    `--test-reporter=${moduleUrl(NODE_REPORTER)}`,
    `--test-reporter-destination=${report}`,
    ...(pattern ? [`--test-name-pattern=${pattern}`] : []),
    ...(failFast ? [`--import=${moduleUrl(NODE_FAIL_FAST)}`] : []),
    `./${file}`,
  ],
  read: (report) => report.split("\n").filter(Boolean).map((line) => JSON.parse(line)),
};

/** The runtimes that can run a test gate. */
export const testRuntimes: Record<"deno" | "node", TestRuntime> = { deno, node };
