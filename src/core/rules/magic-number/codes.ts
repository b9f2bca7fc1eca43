import { calledName, withoutParentheses, withParentheses } from "../../python/expressions";
import type { PythonFile } from "../../python/file";
import type { Binding } from "../../python/scopes/model";
import type { SyntaxNode } from "../../python/tree";

const CONVERSIONS = new Set(["int", "float", "abs", "round"]);

/** Gives, for a 0 or 1 that is tested for equality with a name that never acts as a quantity, that name. */
export function codeHolders(file: PythonFile): (number: SyntaxNode) => string | undefined {
  let quantities: ReadonlySet<string> | undefined;
  return (number) => {
    const name = equalityPartner(number);
    if (name?.type !== "identifier") return undefined;
    quantities ??= quantityNames(file);
    return quantities.has(name.text) || file.unparsedNames.has(name.text) ? undefined : name.text;
  };
}

function equalityPartner(number: SyntaxNode): SyntaxNode | undefined {
  const operand = withParentheses(number);
  if (operand.parent?.type !== "comparison_operator") return undefined;
  const { parent, tree, index, after } = operand;
  const isEquality = (token?: SyntaxNode) =>
    token?.parent === parent && (token.type === "==" || token.type === "!=");
  let partner = isEquality(tree.nodes[index - 1])
    ? tree.nodes[index - 2]
    : isEquality(tree.nodes[after])
      ? tree.nodes[after + 1]
      : undefined;
  while (partner && partner.parent !== parent) partner = partner.parent;
  return partner && withoutParentheses(partner);
}

function quantityNames({ scopes }: PythonFile): Set<string> {
  const quantities = scopes.variables.filter(
    ({ bindings, references }) =>
      bindings.some(givesQuantity) || references.some(({ node }) => isOperand(withParentheses(node))),
  );
  const outside = scopes.unresolved.filter(({ node }) => isOperand(withParentheses(node)));
  return new Set([...quantities.map(({ name }) => name), ...outside.map(({ node }) => node.text)]);
}

function givesQuantity({ kind, value }: Binding): boolean {
  if (kind === "augmented" || kind === "loop") return true;
  let node = value && withoutParentheses(value);
  while (node && CONVERSIONS.has(calledName(node) ?? "")) node = node.child("arguments")?.namedChildren[0];
  return !!node && (isArithmetic(withoutParentheses(node)) || calledName(node) === "len");
}

function isOperand({ parent }: SyntaxNode): boolean {
  return !!parent && (isArithmetic(parent) || parent.type === "augmented_assignment");
}

/** `"Room %d" % room` only formats. */
function isArithmetic(node: SyntaxNode): boolean {
  return node.type === "binary_operator" && node.child("left")?.type !== "string";
}
