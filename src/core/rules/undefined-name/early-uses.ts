import { BUILT_INS } from "../../python/built-ins";
import { valueBindings } from "../../python/scopes/constants";
import { boundAt, precedesBindings } from "../../python/scopes/look-up";
import type { Binding, Variable } from "../../python/scopes/model";
import type { SyntaxNode } from "../../python/tree";

/** A use of a variable that surely runs before anything has given it a value. */
export interface EarlyUse {
  readonly node: SyntaxNode;
  /** The first binding that gives it one, if any does. */
  readonly definition: Binding | undefined;
}

export function earlyUseOf(variable: Variable): EarlyUse | undefined {
  const { name, scope, bindings, references } = variable;
  if (isSetFirst(variable)) return undefined;
  if (scope.kind !== "function" && (scope.kind !== "module" || BUILT_INS.has(name))) return undefined;
  const values = valueBindings(variable);
  const definition = values.find(({ kind }) => kind !== "augmented");
  if (!definition) {
    const node = values[0]?.node ?? references[0]?.node;
    return node && { node, definition };
  }
  // These bindings need not run in the order in which they are written.
  const isOutOfOrder = (one: Binding) => one.scope !== scope || one.kind === "walrus" || one.kind === "type";
  if (bindings.some(isOutOfOrder)) return undefined;
  const read = references.find((reference) => precedesBindings(reference, variable));
  const node = read?.node ?? (values[0] === definition ? undefined : values[0]?.node);
  // From Python 3.14 an annotation is worked out only when asked for.
  if (!node || node.ancestor("type") || mayFollow(node, definition)) return undefined;
  return { node, definition };
}

/** The usual case: the first binding gives a value, and nothing above it reads the variable. */
function isSetFirst({ bindings, references }: Variable): boolean {
  const { kind } = bindings[0];
  if (kind === "augmented" || kind === "annotation" || kind === "del") return false;
  return (references[0]?.node.start ?? Infinity) >= boundAt(bindings[0]);
}

/** Whether an earlier round of a loop can have run the definition, with the use skipped. */
function mayFollow(use: SyntaxNode, definition: Binding): boolean {
  let isSkippable = false;
  for (let part = use; part.parent && part !== definition.scope.node; part = part.parent) {
    const { type } = part.parent;
    const isLoop = type === "while_statement" || type === "for_statement";
    if (isLoop && isSkippable && part.parent.contains(definition.node)) return true;
    const isFirstOperand = type === "boolean_operator" && part.field === "left";
    isSkippable ||= !isFirstOperand && ["block", "boolean_operator", "conditional_expression"].includes(type);
  }
  return false;
}
