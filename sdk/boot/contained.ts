// A plugin built with Tenon never brings DSH down: it reports its failures instead, and those count here.
import type { PrivateDsh } from "../testing/mod.ts";
import { callChannel } from "../testing/dsh/plugin-fetch.ts";
import type { Fault } from "./step.ts";

/** Whether a package answers on Tenon's channel. It does so once its start has ended, well or badly. */
export async function reportsItself(dsh: PrivateDsh, name: string): Promise<boolean> {
  const answer = await callChannel(dsh, name, { op: "status" });
  return answer.ok && (await answer.text()).includes('"isActive"');
}

/** The failures that these plugins reported among `texts`, which are entries of a console. */
export function containedFaults(texts: string[], plugins: Iterable<string>): Fault[] {
  const isReport = (text: string): boolean =>
    [...plugins].some((name) => text.startsWith(`[${name}] `) && /^.* failed: /.test(text));
  return [...new Set(texts)].filter(isReport).map((message) => ({
    message,
    fix: "Mend the error. DSH lives on, but the user is shown it and loses that part of the plugin",
  }));
}
