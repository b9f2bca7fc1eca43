import { calledName, withoutParentheses } from "../../python/expressions";
import type { PythonFile } from "../../python/file";
import { CLASS_MAKERS } from "../../python/libraries";
import { isDunder, isUpperCase } from "../../python/names";
import { firstChange, valueBindings } from "../../python/scopes/constants";
import type { Scopes, Variable } from "../../python/scopes/model";
import { isInLoop } from "../../python/scopes/paths";
import { qualifiedName } from "../../python/scopes/qualified-name";
import type { SyntaxNode } from "../../python/tree";
import { OPENING_CAPITAL } from "../../text/unicode-pattern";

const DEFINITIONS = new Set(["function", "class", "import", "type"]);
const CONTAINERS = new Set(["list", "dictionary", "set"]);
/** What gives the same value on every run. */
const PURE = /^(?:(?:math|string)(?:\.|$)|(?:list|tuple|range|len|int|float|str|round|abs|ord|chr)$)/;

/** False of functions, classes and imports under any name, and of names that Python gives a meaning. */
export function isData(variable: Variable, { scopes }: PythonFile): boolean {
  const bindings = valueBindings(variable);
  if (variable.name === "_" || isDunder(variable.name) || bindings.some(({ kind }) => DEFINITIONS.has(kind)))
    return false;
  if (bindings.every(({ kind }) => kind === "except")) return false;
  const value = bindings.length === 1 ? bindings[0]?.value : undefined;
  if (!value) return true;
  const isAlias = DEFINITIONS.has(scopes.resolve(value)?.bindings[0].kind ?? "");
  return !isAlias && value.type !== "lambda" && !CLASS_MAKERS.has(calledName(value) ?? "");
}

/** The variables that are constants in all but name: set once, from literals and other such values. */
export function fixedValues(variables: readonly Variable[], { scopes }: PythonFile): Set<Variable> {
  const fixed = new Set<Variable>();
  const isFixedName = (name: SyntaxNode) => {
    const variable = scopes.resolve(name);
    if (!variable || name.field === "attribute") return true;
    if (["function", "class"].includes(variable.bindings[0].kind)) return true;
    return fixed.has(variable) || isUpperCase(variable.name) || PURE.test(qualifiedName(name, scopes) ?? "");
  };
  const isFixedPart = (node: SyntaxNode) =>
    node.type === "call" ? isPureCall(node, scopes) : node.type !== "identifier" || isFixedName(node);

  for (const variable of variables) {
    const [binding, another] = valueBindings(variable);
    if (binding?.kind !== "assignment" || !binding.value || another || isInLoop(binding.site)) continue;
    const value = withoutParentheses(binding.value);
    // An empty container is there to be filled, if only through another name.
    const isEmpty = CONTAINERS.has(value.type) && value.namedChildren.length === 0;
    const source = isPlainObject(value, variable) ? (value.child("arguments") ?? value) : value;
    const parts = [source, ...source.descendants()];
    if (!isEmpty && !firstChange(variable) && parts.every(isFixedPart)) fixed.add(variable);
  }
  return fixed;
}

/** An object such as `Color(0, 0, 9)` that is only passed around: nothing calls its methods or reaches into it. */
function isPlainObject(value: SyntaxNode, { references }: Variable): boolean {
  if (!OPENING_CAPITAL.test(calledName(value) ?? "") || value.child("arguments")?.namedChildren.length === 0)
    return false;
  return references.every(({ node }) => node.field !== "object");
}

/** `list()` is left out, as an empty container. */
function isPureCall(call: SyntaxNode, scopes: Scopes): boolean {
  const callee = call.child("function") ?? call;
  if (callee.child("object")?.type === "string") return true;
  return (
    PURE.test(qualifiedName(callee, scopes) ?? "") && call.child("arguments")?.namedChildren.length !== 0
  );
}

/** Whether what may be a container is handed to a function of the student's, which may well change it. */
export function isLentOut({ bindings, references }: Variable, { scopes }: PythonFile): boolean {
  const type = bindings[0].value?.type ?? "";
  if (!CONTAINERS.has(type) && type !== "call" && !type.endsWith("_comprehension")) return false;
  return references.some(({ node }) => {
    const callee = node.parent?.type === "argument_list" ? node.parent.parent?.child("function") : undefined;
    return callee !== undefined && qualifiedName(callee, scopes) === undefined;
  });
}
