import { withoutParentheses, withParentheses } from "../../python/expressions";
import type { SyntaxNode, SyntaxTree } from "../../python/tree";

/** Operands that one and the same operator joins, however they are bracketed. */
export interface Chain {
  readonly root: SyntaxNode;
  readonly word: "and" | "or";
  /** In source order, without their brackets. */
  readonly operands: SyntaxNode[];
  readonly operators: SyntaxNode[];
}

export function chainsOf(tree: SyntaxTree): Chain[] {
  return tree
    .ofType("boolean_operator")
    .filter((node) => wordOf(withParentheses(node).parent) !== wordOf(node))
    .map(chainAt);
}

function wordOf(node: SyntaxNode | undefined): string | undefined {
  return node?.type === "boolean_operator" ? node.child("operator")?.type : undefined;
}

function chainAt(root: SyntaxNode): Chain {
  const chain: Chain = { root, word: wordOf(root) === "or" ? "or" : "and", operands: [], operators: [] };
  const pending = [root];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const node = withoutParentheses(next);
    if (wordOf(node) === chain.word) pending.push(...node.children.toReversed());
    else (node.named ? chain.operands : chain.operators).push(node);
  }
  return chain;
}
