import { join, resolve } from "node:path";
import process from "node:process";
import { type Project, testGate, testGates } from "dsh-tenon/mutate";
import { format } from "./format.ts";
import { hygiene } from "./hygiene.ts";
import { lint } from "./lint.ts";
import { promises } from "./promises.ts";
import { typeCases } from "./type-cases.ts";
import { types } from "./types.ts";

const root = resolve(import.meta.dirname!, "..");

const conformance = testGate({
  name: "conformance",
  description: "The contract table against a booted DSH and the types that it installs",
  files: /\.conformance\.test\.ts$/,
});

/** This repository with its gates, the quick ones first. */
export const repository: Project = {
  root,
  gates: [format, lint, hygiene, types, promises, typeCases, ...testGates(), conformance],
  // The copies share one DSH, Node and Chromium.
  env: { TENON_CACHE: resolve(process.env.TENON_CACHE || join(root, ".tenon")) },
};
