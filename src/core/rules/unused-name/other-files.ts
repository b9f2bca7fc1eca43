import { bareString, isImport } from "../../python/expressions";
import type { PythonFile, PythonSubmission } from "../../python/file";
import { isUpperCase } from "../../python/names";
import type { SyntaxNode } from "../../python/tree";

const DEFINITIONS = new Set(["function_definition", "class_definition", "decorated_definition"]);

const importersByModule = new WeakMap<PythonSubmission, Map<string, Set<PythonFile>>>();

/** Whether a file that imports this one mentions the name, or hands all of its names on to a third. */
export function isUsedElsewhere(name: string, file: PythonFile, submission: PythonSubmission): boolean {
  return importersOf(file, submission).some(
    (other) =>
      namesIn(other).has(name) ||
      (other.scopes.starImports.includes(moduleName(file)) && importersOf(other, submission).length > 0),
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

function moduleName({ path }: PythonFile): string {
  return path.slice(path.lastIndexOf("/") + 1).replace(/\.py$/i, "");
}

function importersOf(file: PythonFile, submission: PythonSubmission): PythonFile[] {
  const module = moduleName(file);
  // No import can name `part 2.py`, so the other files need no parsing.
  if (!/^[\p{L}_][\p{L}\d_]*$/u.test(module)) return [];
  const index = importersByModule.get(submission) ?? indexImports(submission);
  importersByModule.set(submission, index);
  return [...(index.get(module) ?? [])].filter((other) => other !== file);
}

/** Any word of an import may be a module, as `rules` is in `from game import rules`. */
function indexImports(submission: PythonSubmission): Map<string, Set<PythonFile>> {
  const index = new Map<string, Set<PythonFile>>();
  const paths = submission.paths.filter((path) => /\.py$/i.test(path));
  for (const file of paths.flatMap((path) => submission.fileAt(path) ?? [])) {
    const parts = file.tree.ofType("dotted_name").flatMap(({ namedChildren }) => namedChildren);
    for (const word of [...parts.map(({ text }) => text), ...file.unparsedNames]) {
      index.set(word, (index.get(word) ?? new Set<PythonFile>()).add(file));
    }
  }
  return index;
}

const mentioned = new WeakMap<PythonFile, ReadonlySet<string>>();

function namesIn(file: PythonFile): ReadonlySet<string> {
  const names =
    mentioned.get(file) ??
    new Set([...file.tree.ofType("identifier").map(({ text }) => text), ...file.unparsedNames]);
  mentioned.set(file, names);
  return names;
}
