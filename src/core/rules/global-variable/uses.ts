import type { PythonFile, PythonSubmission } from "../../python/file";
import { dependantsOf } from "../../python/importers";
import { originOf } from "../../python/origins";
import type { Reference, Scope, Variable } from "../../python/scopes/model";
import { isStoredTo, mutationsOf } from "../../python/scopes/mutations";
import type { SyntaxNode } from "../../python/tree";
import { remembered } from "../../remembered";

/** A use of a variable by a file other than its own. */
export interface OutsideUse {
  readonly path: string;
  /** The function that it stands in, if any. */
  readonly user: string | undefined;
  readonly changes: boolean;
}

/** The name of the function whose code a scope is part of. */
export function functionOf(from: Scope): string | undefined {
  let scope: Scope | undefined = from;
  while (scope && scope.kind !== "function") scope = scope.parent;
  return scope?.node.child("name")?.text;
}

type Uses = Map<Variable, OutsideUse[]>;

/** An unmarked file counts only if marked code imports it, since an old draft must cost nothing. */
export function usesElsewhere(file: PythonFile, submission: PythonSubmission) {
  const dependants = dependantsOf(file, submission);
  const isMarked = ({ path }: PythonFile) => submission.isMarked(path);
  const uses = dependants
    .filter((other) => isMarked(other) || dependantsOf(other, submission).some(isMarked))
    .map((other) => usesBy(other, submission));
  return {
    usesOf: (variable: Variable) => uses.flatMap((ofOneFile) => ofOneFile.get(variable) ?? []),
    isImported: dependants.length > 0,
  };
}

const usesBy = remembered((file: PythonFile, submission: PythonSubmission): Uses => {
  const uses: Uses = new Map();
  for (const { node, scope } of outsideReferences(file)) {
    const found = variableReached(node, file, submission);
    if (!found) continue;
    const { variable, at } = found;
    const changes =
      isStoredTo(at) || mutationsOf({ ...variable, references: [{ node: at, scope }] }).length > 0;
    const ofVariable = uses.get(variable) ?? [];
    ofVariable.push({ path: file.path, user: functionOf(scope), changes });
    uses.set(variable, ofVariable);
  }
  return uses;
});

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
