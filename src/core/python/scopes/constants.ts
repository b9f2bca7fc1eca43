import { isLiteral } from "../expressions";
import { isUpperCase } from "../names";
import type { SyntaxNode } from "../tree";
import type { Binding, Variable } from "./model";
import { mutationsOf } from "./mutations";
import { isInLoop, runsBoth } from "./paths";

/** A place where a variable gets another value, or its contents change. */
export interface Change {
  /** The identifier. */
  readonly node: SyntaxNode;
  /** `possible`: that depends on conditions, or on what a loop computes each time round. */
  readonly kind: "rebound" | "possible" | "mutated";
}

/** The bindings that give the variable a value. */
export function valueBindings({ bindings }: Variable): Binding[] {
  return bindings.filter(({ kind }) => kind !== "annotation" && kind !== "del");
}

/** Whether the variable is UPPER_CASE, bound once on any path, and never changed. */
export function isConstant(variable: Variable): boolean {
  return isUpperCase(variable.name) && !firstChange(variable);
}

const changes = new WeakMap<Variable, Change | undefined>();

/** The first place that changes the variable, preferring one that surely does. */
export function firstChange(variable: Variable): Change | undefined {
  if (!changes.has(variable)) {
    const found = rebindings(variable);
    const sure = found.find(({ kind }) => kind === "rebound");
    changes.set(variable, sure ?? firstMutation(variable) ?? found[0]);
  }
  return changes.get(variable);
}

function firstMutation(variable: Variable): Change | undefined {
  const [mutation] = mutationsOf(variable);
  return mutation && { node: mutation.node, kind: "mutated" };
}

function rebindings(variable: Variable): Change[] {
  const bindings = valueBindings(variable);
  // A function's `global` assignment runs after the module's own, wherever it is written.
  const ordered = [
    ...bindings.filter(({ scope }) => scope === variable.scope),
    ...bindings.filter(({ scope }) => scope !== variable.scope),
  ];
  // Branches form a tree, so bindings exclude one another if each excludes the one before it.
  return ordered.flatMap((binding, index) => {
    const kind = changeMadeBy(binding, ordered[index - 1]);
    return kind ? [{ node: binding.node, kind }] : [];
  });
}

function changeMadeBy(binding: Binding, previous: Binding | undefined): Change["kind"] | undefined {
  if (binding.kind === "augmented" || binding.kind === "loop") return "rebound";
  if (!previous) return isInLoop(binding.site) && !isFixed(binding) ? "possible" : undefined;
  if (repeats(binding, previous)) return undefined;
  if (binding.scope !== previous.scope) return "rebound";
  const both = runsBoth(previous.node, binding.node);
  if (both === "yes") return "rebound";
  return both === "perhaps" || isInLoop(binding.site) ? "possible" : undefined;
}

/** Whether the binding gives the same value each time it runs. */
function isFixed({ imported, value }: Binding): boolean {
  if (!value) return imported !== undefined;
  return [value, ...value.descendants()].every(
    (node) => node.type !== "identifier" || isUpperCase(node.text),
  );
}

/** Writing `SIZE = 8` twice changes nothing. */
function repeats({ imported, value }: Binding, previous: Binding): boolean {
  if (!value) return imported !== undefined && imported === previous.imported;
  return value.text === previous.value?.text && isLiteral(value);
}
