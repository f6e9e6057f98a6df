import { globSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";

const contract = fileURLToPath(new URL("../../sdk/contract/mod.ts", import.meta.url));
// Cordis and its plugins describe the framework, not what DSH offers.
const FRAMEWORK = /@deepseek-ai\/cordis\//;

// Brands are DSH's and our private business. The slots package is not installed, so its one type that matters is given.
const STAND_INS = [
  [/dsh-brand\/lib\/types\/index\.d\.ts$/, "export type Branded<Name> = string;"],
  [/contract\/refused\.ts$/, "export type Refused<Advice> = never;"],
  [/contract\/sealed\.ts$/, "export type Sealed = unknown;"],
  [/^\/slots\.d\.ts$/, "export type SnapshotSelectorHook<T> = <S>(select: (value: T) => S) => S;"],
];

/** The installed DSH's `.d.ts` files and our contract, in one program. */
export function readDeclarations(dshModules) {
  const roots = globSync("@deepseek-ai/*/lib/types/**/*.d.ts", { cwd: dshModules }).map((file) =>
    join(dshModules, file)
  );
  const options = {
    strict: true,
    noEmit: true,
    types: [],
    allowImportingTsExtensions: true,
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.Preserve,
    paths: { "@deepseek-ai/dsh-client-ui-slots": ["/slots.d.ts"] },
  };
  const standIn = (path) => STAND_INS.find(([pattern]) => pattern.test(path))?.[1];
  const host = ts.createCompilerHost(options, true);
  host.readFile = (path) => standIn(path) ?? ts.sys.readFile(path);
  host.fileExists = (path) => path === "/slots.d.ts" || ts.sys.fileExists(path);
  const program = ts.createProgram([contract, ...roots], options, host);
  const checker = program.getTypeChecker();

  const members = [];
  for (const file of program.getSourceFiles().filter(({ fileName }) => /@deepseek-ai/.test(fileName))) {
    if (FRAMEWORK.test(file.fileName)) continue;
    const half = /\/types\/client\/|\/dsh-client-ui-/.test(file.fileName) ? "client" : "host";
    const augmentations = file.statements.filter(ts.isModuleDeclaration).flatMap(({ body }) => body?.statements ?? []);
    for (const { name, members: nodes } of [...file.statements, ...augmentations].filter(ts.isInterfaceDeclaration)) {
      for (const node of nodes) members.push({ of: name.text, half, name: node.name?.text, node, file: file.fileName });
    }
  }

  const propertyOf = (type, name) => {
    const property = checker.getPropertyOfType(type, name);
    return property && checker.getTypeOfSymbol(property);
  };
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(contract)));
  return {
    checker,
    propertyOf,
    /** What DSH merges into one of its open interfaces. */
    membersOf: (name, half) => members.filter((member) => member.of === name && (!half || member.half === half)),
    typeOf: ({ node }) => checker.getTypeOfSymbol(node.symbol),
    /** The type that an entry of one of our tables carries. */
    ours(table, ...path) {
      const root = checker.getTypeOfSymbol(exported.find(({ name }) => name === table));
      const entry = path.reduce(propertyOf, root);
      return checker.getTypeOfSymbol(checker.getPropertyOfType(entry, "type"));
    },
    /** The members of one of our interfaces. */
    oursDeclared: (name) => checker.getDeclaredTypeOfSymbol(exported.find((symbol) => symbol.name === name)),
  };
}
