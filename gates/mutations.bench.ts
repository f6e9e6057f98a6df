import process from "node:process";
import { reportFigure, timeProcess } from "dsh-tenon/testing";
import { repository } from "./all.ts";

const options = { cwd: repository.root, runs: 5 };
const mutate = (id: string) =>
  timeProcess(process.execPath, ["run", "--allow-all", "gates/mutations.ts", id, "--reports=dist/bench"], options);

const test = ["test", "--allow-all", "--no-check", "sdk/mutate/edits.test.ts"];
reportFigure({
  name: "One unit-level mutation case",
  ...await mutate("runner-ambiguous-edit-applied"),
  target: { atMost: 1000 },
  baseline: { name: "its test file alone", value: (await timeProcess(process.execPath, test, options)).value },
  method: "The whole command, median of 5: it copies this repository, runs the check without and with the bug, " +
    "and writes both reports.",
});
