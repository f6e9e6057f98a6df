import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { after } from "node:test";

/** Gives a function that writes a scratch project, which is removed after the suite. */
export function useProjects() {
  const parent = mkdtempSync(join(tmpdir(), "项目 "));
  after(() => rmSync(parent, { recursive: true, force: true }));
  return (files) => {
    const root = mkdtempSync(join(parent, "p"));
    write(root, files);
    return root;
  };
}

export function write(root, files) {
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  }
}

/** Every file below `root`, with its text. */
export function contentsOf(root) {
  return Object.fromEntries(
    readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .map((path) => [relative(root, path).replaceAll("\\", "/"), readFileSync(path, "utf8")]),
  );
}

export function mutation(edits, check, gate = "unit") {
  return { story: "A bug.", origin: { kind: "guard" }, edits: [edits].flat(), killedBy: { gate, check } };
}

export function caseOf(id, ...rest) {
  return { id, subject: "", file: `mutations/${id}.ts`, mutation: mutation(...rest) };
}

/** A real gate without child processes. Each line `name=word` of a `.txt` file is a check, which the word `bad` fails. */
export function linesGate(runs = []) {
  return {
    name: "unit",
    description: "Lines",
    proof: "each check",
    parts: (files) => files.filter((file) => file.endsWith(".txt")),
    run({ root, part, check }) {
      runs.push(check ?? part);
      const outcomes = readFileSync(join(root, part), "utf8").split("\n").map((line, index) => {
        const [name, word] = line.split("=");
        const status = word === "bad" ? "failed" : "passed";
        const tests = [{ name: `${name} > strict`, status }, { name: `${name} > lax`, status: "passed" }];
        return { name: `${part} > ${name}`, status, message: line, tests, followsOthers: index > 0 };
      });
      return Promise.resolve(outcomes.filter(({ name }) => (check ?? name) === name));
    },
  };
}
