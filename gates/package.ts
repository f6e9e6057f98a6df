import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import type { Finding } from "dsh-tenon/check";
import type { CheckOutcome, Gate, GateRequest } from "dsh-tenon/mutate";
import { crashOf, probe, runDeno } from "./support/deno.ts";
import { outcomeOf } from "./support/problems.ts";

async function checkTarballOf(folder: string, request: GateRequest): Promise<CheckOutcome> {
  const tarball = await probe<string>("pack", request, folder, mkdtempSync(join(request.env.TMPDIR!, "pack-")));
  const exit = await runDeno(["run", "--allow-all", "sdk/cli/main.ts", "check", tarball, "--json"], request);
  if (!exit.stdout) throw crashOf(exit);
  const { findings }: { findings: Finding[] } = JSON.parse(exit.stdout);
  return outcomeOf(folder, findings.map((one) => ({ ...one, message: `${one.severity} ${one.rule}: ${one.message}` })));
}

export const packages: Gate = {
  name: "package",
  description: "Each plugin's built tarball passes `tenon check` with no error and no warning",
  proof: "whole gate",
  parts: (files) => files.flatMap((file) => /^plugins\/[^/]+(?=\/plugin\.ts$)/.exec(file) ?? []),
  run: async (request) => [await checkTarballOf(request.part!, request)],
};
