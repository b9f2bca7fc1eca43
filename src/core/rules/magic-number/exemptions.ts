import { calledName, isLiteral, withParentheses } from "../../python/expressions";
import type { PythonFile } from "../../python/file";
import { qualifiedName } from "../../python/scopes/qualified-name";
import type { SyntaxNode } from "../../python/tree";
import type { WrittenNumber } from "./numbers";

/** Gives a test for numbers that are a default, a keyword argument, or among the arguments of an ignored call. */
export function excusedPlaces(
  file: PythonFile,
  ignoreCalls: readonly string[],
): (node: SyntaxNode) => boolean {
  const excused = new Uint8Array(file.tree.nodes.length);
  for (const argument of file.tree.ofType(
    "keyword_argument",
    "default_parameter",
    "typed_default_parameter",
  )) {
    const value = argument.child("value");
    if (value && isLiteral(value)) excused.fill(1, value.index, value.after);
  }
  for (const call of ignoreCalls.length > 0 ? file.tree.ofType("call") : []) {
    const list = call.child("arguments");
    if (list && isIgnored(call, file, ignoreCalls)) excused.fill(1, list.index, list.after);
  }
  return ({ index }) => excused[index] === 1;
}

function isIgnored(call: SyntaxNode, { scopes }: PythonFile, ignoreCalls: readonly string[]): boolean {
  const callee = call.child("function");
  if (!callee) return false;
  const names = [callee.text, qualifiedName(callee, scopes) ?? ""];
  return ignoreCalls.some((ignored) =>
    names.some((name) => name === ignored || name.endsWith(`.${ignored}`)),
  );
}

/** Halving, parity, squares, square roots and the digits of `round` read best as numbers. */
export function isIdiom({ node, value }: WrittenNumber): boolean {
  const { parent, field } = withParentheses(node);
  const operator = field === "right" ? parent?.child("operator")?.type.replace("=", "") : undefined;
  if (operator === "**") return value === 2 || value === 0.5;
  if (operator === "%" || operator === "/" || operator === "//") return value === 2;
  return isSecondArgumentOf("round", node);
}

/** `pow(side, 2)` says what `side ** 2` does. */
export function resemblesIdiom({ node, value }: WrittenNumber): boolean {
  return (value === 2 || value === 0.5) && isSecondArgumentOf("pow", node);
}

function isSecondArgumentOf(name: string, node: SyntaxNode): boolean {
  const argument = withParentheses(node);
  const list = argument.parent;
  if (list?.type !== "argument_list" || !list.parent) return false;
  return list.children[3] === argument && calledName(list.parent) === name;
}
