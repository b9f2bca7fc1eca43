import { numberValue } from "../../python/expressions";
import type { SyntaxNode, SyntaxTree } from "../../python/tree";
import type { Span } from "../../text/span";

/** A numeric literal with its sign. */
export interface WrittenNumber extends Span {
  /** The literal, or the sign's expression around it. */
  readonly node: SyntaxNode;
  readonly text: string;
  readonly value: number;
}

export function numbersIn(tree: SyntaxTree): WrittenNumber[] {
  return tree.ofType("integer", "float").map(withSign);
}

/** In `-2 ** 2` the sign belongs to the power, so the number is 2. */
export function withSign(literal: SyntaxNode): WrittenNumber {
  const { parent, tree, index, end } = literal;
  const before = tree.nodes[index - 1];
  const isOperand = parent?.type === "unary_operator" && (before?.type === "-" || before?.type === "+");
  // A `case` pattern holds its sign as a bare token.
  const sign = isOperand || (before?.type === "-" && isInPattern(literal)) ? before : undefined;
  return {
    node: isOperand ? parent : literal,
    start: (sign ?? literal).start,
    end,
    text: (sign?.type ?? "") + literal.text,
    value: sign?.type === "-" ? -numberValue(literal) : numberValue(literal),
  };
}

export function isInPattern({ parent }: SyntaxNode): boolean {
  return parent?.type.endsWith("_pattern") === true;
}
