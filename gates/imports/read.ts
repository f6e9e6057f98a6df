import { posix } from "node:path";
import ts from "typescript";

/** Something outside a file that it uses. */
export interface Use {
  /** A file of the repository as a path from its root, a package's name, or a global such as `Deno`. */
  target: string;
  /** The text of the import; none for a global. */
  specifier?: string;
  /** Whether only types are used, which leave nothing at run time. */
  typesOnly: boolean;
  line: number;
}

const WATCHED_GLOBALS = new Set(["Deno", "document", "window", "localStorage"]);

function bringsTypesOnly(node: ts.ImportDeclaration | ts.ExportDeclaration): boolean {
  if (ts.isExportDeclaration(node)) return node.isTypeOnly;
  return node.importClause?.phaseModifier === ts.SyntaxKind.TypeKeyword;
}

/** What a file imports, statically or not, and the watched globals that it reads a property of. */
export function usesOf(file: string, text: string, importMap: Readonly<Record<string, string>>): Use[] {
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest);
  const uses: Use[] = [];
  const lineOf = (node: ts.Node): number => source.getLineAndCharacterOfPosition(node.getStart(source)).line + 1;
  const add = (node: ts.Node | undefined, typesOnly: boolean): void => {
    if (!node || !ts.isStringLiteralLike(node)) return;
    const specifier = node.text;
    const mapped = importMap[specifier]?.startsWith(".") ? posix.normalize(importMap[specifier]) : specifier;
    const target = specifier.startsWith(".") ? posix.join(posix.dirname(file), specifier) : mapped;
    uses.push({ target, specifier, typesOnly, line: lineOf(node) });
  };

  const declared = new Set<string>();
  const visit = (node: ts.Node): void => {
    if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) add(node.moduleSpecifier, bringsTypesOnly(node));
    else if (ts.isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument)) add(node.argument.literal, true);
    else if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword) {
      add(node.arguments[0], false);
    } else if (ts.isPropertyAccessExpression(node) && ts.isIdentifier(node.expression)) {
      const target = node.expression.text;
      if (WATCHED_GLOBALS.has(target)) uses.push({ target, typesOnly: false, line: lineOf(node) });
    } else if (ts.isVariableDeclaration(node) || ts.isParameter(node) || ts.isBindingElement(node)) {
      if (ts.isIdentifier(node.name)) declared.add(node.name.text);
    }
    ts.forEachChild(node, visit);
  };
  visit(source);
  return uses.filter(({ specifier, target }) => specifier !== undefined || !declared.has(target));
}
