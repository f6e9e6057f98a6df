import type { Rule } from "../rule.ts";
import { placeOf } from "./support/faults.ts";
import { valuesIn } from "./support/patch-values.ts";

const HOME = /^(?:file:\/\/\/?)?(?:\/Users|\/home|[A-Z]:[\\/]+Users)[\\/]+([\w.-]+)[\\/]+[\w.-]+[\\/]+[\w.-]/;
const PLACEHOLDER =
  /^(user(name)?|you|your.*|me|name|example|demo|foo|x+|alice|bob|linuxbrew|shared|public|fixture|\.+)$/i;

function isLocal(value: unknown): value is string {
  const user = typeof value === "string" ? HOME.exec(value)?.[1] : undefined;
  return user !== undefined && !PLACEHOLDER.test(user);
}

const fault = (path: string) => ({
  severity: "warning" as const,
  message: `"${path.slice(0, 80)}" is in one person's home folder, so it will not exist on another machine`,
  fix: "Build the path from dshHomePath, import.meta.url or the config",
});

export const localPath: Rule = {
  id: "local-path",
  summary: "No path of the author's machine is published",
  doc: "A path under someone's home folder, in the patch or in code that loads, works for its author alone and gives " +
    "away their user name.",
  bad: { "cordis.patch.yml": "folder: /Users/ada/work/notes" },
  good: { "cordis.patch.yml": "folder: !!js dshHomePath('notes')" },
  *check(subject) {
    for (const { value, path } of valuesIn(subject.patch, [])) {
      if (isLocal(value)) yield { ...fault(value), at: subject.inPatch(path) };
    }
    for (const source of subject.traces.flatMap(({ sources }) => sources)) {
      for (const node of source.nodes("Literal")) {
        if (isLocal(node.value)) yield { ...fault(node.value), at: placeOf({ source, node }) };
      }
    }
  },
};
