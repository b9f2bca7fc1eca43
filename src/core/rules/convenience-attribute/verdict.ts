import { isLiteral, withoutParentheses } from "../../python/expressions";
import { isUpperCase } from "../../python/names";
import type { AttributeUse, InstanceAttribute } from "../../python/scopes/attributes";
import { isInLoop } from "../../python/scopes/paths";
import type { SyntaxNode } from "../../python/tree";
import { isAlwaysSetFirst, isHandedBack, methodName, reads, startsBySetting } from "./lifetime";

const MAKE_IT_LOCAL = "Make it a local variable instead of an attribute.";
const CHANGEABLE = new Set(["list", "dictionary", "set"]);

/** Says why the object need not keep this attribute, if it need not. */
export function whyNeedless({ name, owner, uses }: InstanceAttribute): string | undefined {
  // A callback runs after the method has returned.
  const isDeferred = uses.some(
    ({ node, method }) => node.ancestor("lambda", "function_definition") !== method.node,
  );
  if (isDeferred || owner.variables.has(name) || keepsArgument(uses)) return undefined;
  const setUp = uses.filter((use) => methodName(use) === "__init__");
  const later = uses.filter((use) => methodName(use) !== "__init__");
  const [first] = later;
  if (!first) return isScaffolding(setUp) ? `Only __init__ uses ${name}. ${MAKE_IT_LOCAL}` : undefined;
  if (later.some(({ method }) => method !== first.method)) {
    return later.some(reads) && isAlwaysSetFirst(uses) && !isHandedBack(uses)
      ? `Every method that uses ${name} sets it before reading it. ${MAKE_IT_LOCAL}`
      : undefined;
  }
  const lead = `Only ${methodName(first)} uses ${name}`;
  if (startsBySetting(later)) return `${lead}, and it sets the value itself. ${MAKE_IT_LOCAL}`;
  if (isUpperCase(name) || later.some(({ stores }) => stores) || !isFixed(setUp)) return undefined;
  return `${lead}, and its value never changes. Make it a local variable there, or a constant.`;
}

function valueOf({ node, stores }: AttributeUse): SyntaxNode | undefined {
  const site = node.parent?.parent;
  const value = stores && site?.type === "assignment" ? site.child("right") : undefined;
  return value && withoutParentheses(value);
}

/** What a constructor or a setter is given describes the object, however few methods need it yet. */
function keepsArgument(uses: readonly AttributeUse[]): boolean {
  const readers = new Set(uses.filter(reads).map(({ method }) => method));
  return uses.some(
    (use) => storesParameter(use) && (methodName(use) === "__init__" || !readers.has(use.method)),
  );
}

function storesParameter(use: AttributeUse): boolean {
  const value = valueOf(use);
  return (
    value?.type === "identifier" && use.method.variables.get(value.text)?.bindings[0].kind === "parameter"
  );
}

/** What `__init__` sets once describes the object too; what it counts or loops with does not. */
function isScaffolding(setUp: readonly AttributeUse[]): boolean {
  const isLoopVariable = (node: SyntaxNode) =>
    node.ancestor("expression_statement", "for_statement")?.type === "for_statement";
  return (
    startsBySetting(setUp) &&
    setUp.some(({ node, stores }) => stores && (isInLoop(node) || isLoopVariable(node)))
  );
}

/** Set once, to the same value in every object. `None` and `""` stand in for a value that is to come. */
function isFixed([only, ...others]: readonly AttributeUse[]): boolean {
  const value = only && others.length === 0 ? valueOf(only) : undefined;
  if (!value || !isLiteral(value) || /^(?:None|""|'')$/.test(value.text)) return false;
  return ![value, ...value.descendants()].some(({ type }) => CHANGEABLE.has(type));
}
