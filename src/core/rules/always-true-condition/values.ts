import { numberValue, withoutParentheses } from "../../python/expressions";
import type { PythonFile } from "../../python/file";
import { isUpperCase } from "../../python/names";
import type { SyntaxNode } from "../../python/tree";

export type Value = string | number;

/** The number or plain string that an expression is, written out or as a constant. Escapes are left as written. */
export function fixedValue(expression: SyntaxNode, { scopes, unparsedNames }: PythonFile): Value | undefined {
  const node = withoutParentheses(expression);
  if (node.type !== "identifier") return writtenValue(node);
  const bindings = scopes.resolve(node)?.bindings;
  if (bindings?.length !== 1 || !isUpperCase(node.text) || unparsedNames.has(node.text)) return undefined;
  const [{ kind, value }] = bindings;
  return kind === "assignment" && value ? writtenValue(withoutParentheses(value)) : undefined;
}

function writtenValue(node: SyntaxNode): Value | undefined {
  if (node.type === "string") {
    const parts = node.children.slice(1, -1);
    return parts.some(({ type }) => type === "interpolation") ? undefined : (parts[0]?.text ?? "");
  }
  const isNegative = node.type === "unary_operator" && node.children[0]?.type === "-";
  const digits = isNegative ? node.child("argument") : node;
  if (digits?.type !== "integer" && digits?.type !== "float") return undefined;
  return isNegative ? -numberValue(digits) : numberValue(digits);
}
