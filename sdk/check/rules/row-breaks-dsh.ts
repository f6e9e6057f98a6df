import { stock } from "../../contract/stock/mod.ts";
import { isJs, isMapping } from "../../manifest/patch.ts";
import { asText } from "../package/manifest.ts";
import type { Rule } from "../rule.ts";
import { BOOT_FAILS } from "./support/faults.ts";
import { providesItself } from "./support/providers.ts";

const servicesBy = (module: string | undefined): string[] =>
  Object.entries(stock.host.services).flatMap(([service, { by }]) => module && by === module ? service : []);

export const rowBreaksDsh: Rule = {
  id: "row-breaks-dsh",
  summary: "The patch leaves DSH's own rows able to start",
  doc: "A `config` replaces the earlier one whole, so an override must repeat each key that the row requires. " +
    "Disabling a row takes its services from the rows that wait for them, and mounting one of DSH's service " +
    "packages a second time provides a service twice. Each stops the boot.",
  bad: { "cordis.patch.yml": "- id: webserver\n  config: { port: 8080 }\n- insert:" },
  good: { "cordis.patch.yml": "- insert:" },
  *check(subject) {
    const { rows, host } = subject;
    if (subject.isApplication) return;
    const severity = subject.surveyed ? "error" : "warning";
    const running = stock.host.rows.filter(({ id }) =>
      rows.some(({ own, row, enabled }) => !own && row.id === id && enabled)
    );
    for (const { row, name, own, enabled, isolated, pathOf } of rows) {
      const { config } = row;
      const required = stock.host.rows.find((known) => known.name === name)?.required ?? [];
      const missing = required.filter((key) => !isJs(config) && (!isMapping(config) || (config[key] ?? null) === null));
      if (enabled && pathOf("config") && missing.length > 0) {
        const message = `The config of "${asText(row.id)}" lacks ${missing.join(", ")}, so ${BOOT_FAILS}`;
        yield {
          severity,
          at: subject.inPatch(pathOf("config")),
          message,
          fix: "Repeat every key: a config is replaced whole",
        };
      }
      for (const service of servicesBy(name)) {
        const waiting = running.find(({ inject }) => inject.includes(service));
        if (own && enabled && !isolated.includes(service) && running.some((known) => known.name === name)) {
          const message = `DSH mounts ${name} already and "${service}" would be provided twice, so ${BOOT_FAILS}`;
          yield {
            severity,
            at: subject.inPatch(pathOf("name")),
            message,
            fix: "Remove the row, or override DSH's own by its id",
          };
        } else if (!own && enabled === false && pathOf("disabled") && waiting) {
          if (subject.startsOtherCode || subject.entries.length > host.plugins.length) continue;
          if (host.seen("lend").length > 0 || providesItself(host, service)) continue;
          const message = `Without "${
            asText(row.id)
          }" nothing provides "${service}", which "${waiting.id}" waits for, so ${BOOT_FAILS}`;
          yield {
            severity,
            at: subject.inPatch(pathOf("disabled")),
            message,
            fix: "Leave the row on, or provide the service",
          };
        }
      }
    }
  },
};
