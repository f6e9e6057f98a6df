import type { Rule } from "../rule.ts";
import { moduleId } from "../trace/browser.ts";
import { propertyOf, textOf } from "../trace/source.ts";
import { Thing } from "../trace/values.ts";
import { PAGE_FAILS, placeOf } from "./support/faults.ts";

export const clientId: Rule = {
  id: "client-id",
  summary: "The client bundle registers under the package name",
  doc: "The page asks for the module by the package's name, scope included. The id is usually written into a build " +
    "script, and stays behind when the package is renamed.",
  bad: { "lib/client.js": 'id: "dsh-notes",' },
  good: { "lib/client.js": 'id: "@acme/notes",' },
  *check({ client, name }) {
    const registrations = client?.seen("registration") ?? [];
    const last = registrations.at(-1);
    if (
      !last || registrations.some(({ id }) => id instanceof Thing || (typeof id === "string" && moduleId(id) === name))
    ) return;
    const { source, node } = last;
    const written = propertyOf(node.type === "CallExpression" ? node.arguments[0] : undefined, "id");
    yield {
      severity: "error",
      at: placeOf({ source, node: written ?? node }),
      message: `The bundle registers as "${last.id}" and the package is "${name}", so ${PAGE_FAILS}`,
      fix: `Register with id: "${name}"`,
      mend: written && textOf(written) !== undefined
        ? { file: source.file, start: written.start, end: written.end, text: JSON.stringify(name) }
        : undefined,
    };
  },
};
