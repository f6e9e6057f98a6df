import { isMapping } from "../../manifest/patch.ts";
import { directExport, field } from "../package/manifest.ts";
import type { Fault, Mend, Rule } from "../rule.ts";
import type { Subject } from "../subject.ts";
import { moduleId } from "../trace/browser.ts";
import { lastName } from "../trace/source.ts";
import { BOOT_FAILS, inManifest } from "./support/faults.ts";

const DROPPED = "DSH drops the client half without a word";

const error = (path: string[], message: string, fix: string, mend?: Mend): Fault => (
  { severity: "error", at: inManifest(...path), message, fix, mend }
);

function* shapeFaults(client: Record<string, unknown>, name: string): Iterable<Fault> {
  const wrong = (key: string, what: string, fix: string, mend?: Mend): Fault =>
    error(["dsh", "client", key], `dsh.client.${key} ${what}, so ${BOOT_FAILS}`, fix, mend);
  if (typeof client.platform !== "string") {
    yield wrong("platform", "is not a string", 'Set it to "web"', {
      path: ["dsh", "client", "platform"],
      value: "web",
    });
  } else if (client.platform !== "web") {
    const message = `dsh.client.platform is not "web", so ${DROPPED}`;
    yield { ...error(["dsh", "client", "platform"], message, 'Set it to "web"'), severity: "warning" };
  }
  for (const key of ["inject", "external"]) {
    const list = client[key];
    if (list !== undefined && !(Array.isArray(list) && list.every((item) => typeof item === "string"))) {
      yield wrong(key, "is not a list of strings", "List package names, or leave it out");
    } else if (key === "external" && list?.some((item: string) => moduleId(item) === name)) {
      yield wrong(key, "names the package itself", "Take it out of the list");
    }
  }
  if (client.immediately !== undefined && typeof client.immediately !== "boolean") {
    yield wrong("immediately", "is neither true nor false", "Leave it out");
  }
}

/** Whether the host half adds rows while it runs, one of which may carry the client half. */
function addsRows({ host }: Subject): boolean {
  return host.sources.some((source) =>
    source.nodes("MemberExpression").some((node) => lastName(node) === "create" && lastName(node.object) === "loader")
  );
}

export const clientDeclaration: Rule = {
  id: "client-declaration",
  summary: "DSH can find the client half",
  doc: "DSH looks for a client half only behind a row whose name is the bare package name. It resolves " +
    "`<name>/package.json`, which `exports` must allow, reads `dsh.client`, and takes the file from " +
    '`exports["./client"]`: a string or `{ "default": … }`. A miss is silent; a wrong type stops the boot.',
  bad: { "package.json": '"./client": "./lib/client.js"' },
  good: { "package.json": '"./client": "./lib/client.js",\n    "./package.json": "./package.json"' },
  *check(subject) {
    const { manifest, name, entries, resolver } = subject;
    const client = field(manifest, "dsh", "client");
    if (client === undefined) {
      if (!("dshClient" in manifest)) return;
      const mend = isMapping(manifest.dsh) ? { path: ["dsh", "client"], value: manifest.dshClient } : undefined;
      return yield error(
        ["dshClient"],
        `DSH no longer reads "dshClient", so ${DROPPED}`,
        "Move it to dsh.client",
        mend,
      );
    }
    if (!isMapping(client)) {
      return yield error(
        ["dsh", "client"],
        `dsh.client is not an object, so ${BOOT_FAILS}`,
        'Write { "platform": "web" }',
      );
    }
    yield* shapeFaults(client, name);
    if (client.platform !== "web") return;

    const mendable = isMapping(manifest.exports) && Object.keys(manifest.exports).every((key) => key.startsWith("."));
    if (resolver.own("./package.json", "require").to !== "file") {
      const mend = mendable ? { path: ["exports", "./package.json"], value: "./package.json" } : undefined;
      const fix = 'Add "./package.json": "./package.json" to "exports"';
      yield error(["exports"], `"exports" hides package.json, so ${DROPPED}`, fix, mend);
    }
    if (directExport(manifest, "./client") === undefined) {
      const found = [...subject.files.names].filter((file) => /^((lib|dist)\/)?client\.js$/.test(file));
      const mend = mendable && found.length === 1 && field(manifest, "exports", "./client") === undefined
        ? { path: ["exports", "./client"], value: `./${found[0]}` }
        : undefined;
      const message = `exports["./client"] is neither a string nor { "default": string }, so ${BOOT_FAILS}`;
      yield error(["exports", "./client"], message, 'Add "./client": "./lib/client.js" to "exports"', mend);
    }
    if (subject.mountsItself && !entries.some(({ subpath }) => subpath === ".") && !addsRows(subject)) {
      const message = `No row is named "${name}" exactly, so ${DROPPED}`;
      const at = subject.inPatch(entries[0].row?.pathOf("name"));
      yield { severity: "error", at, message, fix: "Add a row with the bare package name; its apply may be empty" };
    }
  },
};
