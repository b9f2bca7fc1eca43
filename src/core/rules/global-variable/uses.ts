import type { PythonFile, PythonSubmission } from "../../python/file";
import { importedFiles, programFiles } from "../../python/modules";
import { originOf } from "../../python/origins";
import type { Reference, Scope, Variable } from "../../python/scopes/model";
import { isStoredTo, mutationsOf } from "../../python/scopes/mutations";
import type { SyntaxNode } from "../../python/tree";

/** A use of a variable by a file other than its own. */
export interface OutsideUse {
  readonly path: string;
  /** The function that it stands in, if any. */
  readonly user: string | undefined;
  readonly changes: boolean;
}

interface Sharing {
  readonly uses: Map<Variable, OutsideUse[]>;
  readonly imported: Set<PythonFile>;
}

/** The name of the function whose code a scope is part of. */
export function functionOf(from: Scope): string | undefined {
  let scope: Scope | undefined = from;
  while (scope && scope.kind !== "function") scope = scope.parent;
  return scope?.node.child("name")?.text;
}

const sharings = new WeakMap<PythonSubmission, Sharing>();

export function usesElsewhere(file: PythonFile, submission: PythonSubmission) {
  const sharing = sharings.get(submission) ?? sharingIn(submission);
  sharings.set(submission, sharing);
  return { uses: sharing.uses, isImported: sharing.imported.has(file) };
}

function sharingIn(submission: PythonSubmission): Sharing {
  const sharing: Sharing = { uses: new Map(), imported: new Set() };
  for (const file of programFiles(submission)) {
    const imported = importedFiles(file, submission);
    for (const other of imported) sharing.imported.add(other);
    for (const { node, scope } of imported.length > 0 ? outsideReferences(file) : []) {
      const found = variableReached(node, file, submission);
      if (!found) continue;
      const { variable, at } = found;
      const changes =
        isStoredTo(at) || mutationsOf({ ...variable, references: [{ node: at, scope }] }).length > 0;
      const uses = sharing.uses.get(variable) ?? [];
      uses.push({ path: file.path, user: functionOf(scope), changes });
      sharing.uses.set(variable, uses);
    }
  }
  return sharing;
}

function outsideReferences({ scopes }: PythonFile): Reference[] {
  const imports = scopes.variables.filter(({ bindings }) => bindings[0].kind === "import");
  return [...scopes.unresolved, ...imports.flatMap(({ references }) => references)];
}

/** Goes from `settings` to `settings.level`, until the dotted name is a variable of one of the student's modules. */
function variableReached(name: SyntaxNode, file: PythonFile, submission: PythonSubmission) {
  for (let at: SyntaxNode | undefined = name; at; at = at.field === "object" ? at.parent : undefined) {
    const origin = originOf(at, file, submission);
    if (origin?.kind !== "own") return undefined;
    if (origin.variable) return { variable: origin.variable, at };
  }
  return undefined;
}
