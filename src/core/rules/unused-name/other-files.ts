import { bareString, isImport } from "../../python/expressions";
import type { PythonFile, PythonSubmission } from "../../python/file";
import { importersOf } from "../../python/importers";
import { ownModule } from "../../python/modules";
import { isUpperCase } from "../../python/names";
import type { SyntaxNode } from "../../python/tree";
import { remembered } from "../../remembered";

const DEFINITIONS = new Set(["function_definition", "class_definition", "decorated_definition"]);

/** Whether a file that imports this one mentions the name, or hands all of its names on to a third. */
export function isUsedElsewhere(name: string, file: PythonFile, submission: PythonSubmission): boolean {
  return importersOf(file, submission).some(
    (other) =>
      namesIn(other).has(name) ||
      (takesAllOf(file, other, submission) && importersOf(other, submission).length > 0),
  );
}

/** Whether the file only defines things, so that its names are there for programs which we may not have. */
export function mayBeLibrary({ tree, scopes }: PythonFile, { paths }: PythonSubmission): boolean {
  const statements = tree.root.namedChildren;
  if (!statements.every(onlyDefines)) return false;
  return (
    paths.length > 1 ||
    statements.some(({ type }) => DEFINITIONS.has(type)) ||
    [...scopes.module.variables.keys()].some(isUpperCase)
  );
}

function onlyDefines(statement: SyntaxNode): boolean {
  if (DEFINITIONS.has(statement.type) || isImport(statement) || bareString(statement)) return true;
  if (statement.type === "if_statement") return !!statement.child("condition")?.text.includes("__name__");
  return statement.children[0]?.type === "assignment" && !/input\s*\(/.test(statement.text);
}

function takesAllOf({ path }: PythonFile, importer: PythonFile, submission: PythonSubmission): boolean {
  return importer.scopes.starImports.some((module) => ownModule(module, importer, submission)?.path === path);
}

const namesIn = remembered(
  ({ tree, unparsedNames }: PythonFile): ReadonlySet<string> =>
    new Set([...tree.ofType("identifier").map(({ text }) => text), ...unparsedNames]),
);
