import { resolve } from "node:path";
import { type Gate, type Project, testGate, testGates } from "dsh-tenon/mutate";
import { cacheFolder } from "../sdk/testing/toolchain/cache.ts";
import { docs } from "./docs.ts";
import { format } from "./format.ts";
import { hygiene } from "./hygiene.ts";
import { imports } from "./imports.ts";
import { lint } from "./lint.ts";
import { packages } from "./package.ts";
import { promises } from "./promises.ts";
import { rules } from "./rules.ts";
import { theme } from "./theme.ts";
import { typeCases } from "./type-cases.ts";
import { types } from "./types.ts";

const [unit, slow, host, page] = testGates();

const conformance = testGate({
  name: "conformance",
  description: "The contract table against a booted DSH and the types that it installs",
  files: /\.conformance\.test\.ts$/,
  failFast: true,
});

let tools: Promise<void> | undefined;

async function setUpTools(): Promise<void> {
  const { launchChromium, setUpToolchain } = await import("dsh-tenon/testing");
  await setUpToolchain();
  await (await launchChromium()).close();
}

/** Installs DSH and Chromium first, so that no test's own time limit has to cover it. */
function withTools(gate: Gate): Gate {
  return { ...gate, run: (request) => (tools ??= setUpTools()).then(() => gate.run(request)) };
}

/** This repository with its gates, the quick ones first. */
export const repository: Project = {
  root: resolve(import.meta.dirname!, ".."),
  gates: [
    ...[format, lint, hygiene, imports, theme, types, promises, typeCases, rules, packages, docs, unit, slow],
    ...[conformance, host, page].map(withTools),
  ],
  // The copies share one DSH, Node and Chromium.
  env: { TENON_CACHE: cacheFolder() },
};
