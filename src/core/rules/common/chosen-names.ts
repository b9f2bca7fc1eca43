import type { PythonFile } from "../../python/file";
import { isDunder } from "../../python/names";
import { instanceAttributes } from "../../python/scopes/attributes";
import type { Binding, Scope, Variable } from "../../python/scopes/model";
import type { SyntaxNode } from "../../python/tree";

/** A name that the student was free to choose, where it is first bound. */
export interface ChosenName {
  readonly name: string;
  readonly node: SyntaxNode;
  readonly role: "variable" | "parameter" | "function" | "class" | "attribute";
  /** Absent for an attribute. */
  readonly variable?: Variable;
}

/** In source order. Leaves out names that come from elsewhere: imports, `__init__`, and what a library's class dictates. */
export function chosenNames(file: PythonFile): ChosenName[] {
  const variables = file.scopes.variables.flatMap((variable): ChosenName[] => {
    const { name, scope, bindings } = variable;
    const [first] = bindings;
    if (["import", "type", "del"].includes(first.kind)) return [];
    if (first.kind === "function" && mayOverride(scope, file)) return [];
    return [{ name, node: first.node, role: roleOf(first), variable }];
  });
  const attributes = instanceAttributes(file.scopes).flatMap(({ name, owner, uses }): ChosenName[] => {
    const store = uses.find(({ stores }) => stores);
    // `self.size = size` only repeats a choice that is judged at the parameter.
    const isRepeat = owner.variables.has(name) || store?.method.variables.has(name);
    return store && !isRepeat ? [{ name, node: store.node, role: "attribute" }] : [];
  });
  return [...variables, ...attributes]
    .filter(({ name }) => !isDunder(name))
    .sort((a, b) => a.node.start - b.node.start);
}

function roleOf({ kind }: Binding): ChosenName["role"] {
  return kind === "function" || kind === "class" || kind === "parameter" ? kind : "variable";
}

/** A class with a base from outside the file must spell its methods as that base does. */
function mayOverride({ kind, node }: Scope, { scopes }: PythonFile): boolean {
  if (kind !== "class") return false;
  const bases = node.child("superclasses")?.namedChildren ?? [];
  return bases.some((base) => base.text !== "object" && scopes.resolve(base)?.bindings[0].kind !== "class");
}
