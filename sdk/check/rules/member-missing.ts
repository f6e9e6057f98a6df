import { stock } from "../../contract/stock/mod.ts";
import { servicesOf } from "../offer.ts";
import type { Rule } from "../rule.ts";
import type { Trace } from "../trace/mod.ts";
import { entryOf, has } from "../version.ts";
import { drift, placeOf, suggestion, throwsAt } from "./support/faults.ts";

/** Whether the code tests for a member, or for one that takes its place, before it calls it. */
function testsFor(trace: Trace, service: string, member: string): boolean {
  const members = entryOf(servicesOf(trace.half), service)?.members ?? {};
  const calls = new Set(trace.calls(`${service}.${member}`).map(({ node }) => "callee" in node && node.callee));
  return trace.seen("member").some((seen) =>
    seen.service === service &&
    (seen.member === member ? !calls.has(seen.node as never) : entryOf(members, seen.member)?.since)
  );
}

export const memberMissing: Rule = {
  id: "member-missing",
  summary: "Every method called on a service exists",
  doc: "Calls are held against the members of each service of the booted DSH. A method that a later version drops or " +
    "breaks gives a warning, unless the code tests for it or for its successor.",
  bad: { "lib/index.js": 'ctx.systemPrompt.register({ name: "notes", order: 150, text: advice });' },
  good: { "lib/index.js": 'ctx.systemPrompt.section({ name: "notes", order: 150, text: advice });' },
  *check(subject) {
    for (const trace of subject.traces) {
      const services = servicesOf(trace.half);
      for (const seen of trace.seen("absent")) {
        const { owner, member } = seen;
        if (!entryOf(services, owner)) continue;
        const entry = entryOf(services[owner].members ?? {}, member);
        const hint = suggestion(member, entryOf(stock[trace.half].services, owner)?.members ?? []);
        const fix = entry?.instead ? `Use ${entry.instead}` : `${hint}"tenon inspect" lists what each service has`;
        const what = `The service "${owner}" of DSH ${subject.version} has no "${member}"`;
        yield* throwsAt(trace, seen, what, fix, { certain: subject.surveyed || entry !== undefined });
      }
      const judged = new Set<string>();
      for (const seen of trace.seen("call")) {
        const { service, member, reach } = seen;
        const members = entryOf(services, service)?.members ?? {};
        const listed = entryOf(members, member) ? member : member.split(".")[0];
        const entry = entryOf(members, listed);
        const what = `working ${service}.${listed}`;
        if (!entry || reach === "caught" || judged.has(what)) continue;
        judged.add(what);
        if (testsFor(trace, service, member) && has(entry, subject.version)) continue;
        yield* drift(subject, entry, {
          at: placeOf(seen),
          what,
          consequence: "this call throws",
          fatal: reach === "load",
        });
      }
    }
  },
};
