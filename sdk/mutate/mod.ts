/**
 * Mutation cases and their runner. A case puts one bug back into a copy of a project and names the check that must go
 * red; the converse requires such a case for every check.
 *
 * @module
 */
export { type CheckName, defineMutation, type Edit, type Mutation, type Origin } from "./mutation.ts";
export type { CheckOutcome, Gate, GateRequest, Outcome, Status } from "./gate.ts";
export { type Runtime, testGate, type TestGateOptions, testGates } from "./test-gates.ts";
export { type Exit, runProcess } from "./process.ts";
export { type Case, type CaseFile, casesOf } from "./cases.ts";
export { type Listener, type Run, runGates, type RunOptions } from "./run.ts";
export type { Shard } from "./shard.ts";
export type { CaseResult, GateResult, Proof, Results } from "./results.ts";
export type { Judgement, Verdict } from "./verdict.ts";
export { asMutateCommand, type Project, type RunFlags, withRunOptions } from "./command.ts";
export { runInTerminal } from "./terminal.ts";
