import type { Finding } from "dsh-tenon/check";
import type { Gate } from "dsh-tenon/mutate";
import { probe } from "./support/deno.ts";
import { outcomeOf } from "./support/problems.ts";

const HEALTHY_PLUGIN = /^sdk\/check\/fixtures\/notes[^/]*(?=\/)/;

export const rules: Gate = {
  name: "rules",
  description: "Each rule of the checker is silent on a healthy plugin; a case gives that plugin the rule's fault",
  proof: "each check",
  async run(request) {
    const folders = new Set(request.files.flatMap((file) => HEALTHY_PLUGIN.exec(file) ?? []));
    if (folders.size === 0) throw new Error("Cannot find the healthy plugin sdk/check/fixtures/notes");
    const { rules, findings } = await probe<{ rules: string[]; findings: Finding[] }>("rules", request, ...folders);
    const ids = new Set([...rules, ...findings.map(({ rule }) => rule)]);
    return [...ids].map((id) => outcomeOf(id, findings.filter(({ rule }) => rule === id)));
  },
};
