import { comparisonOf, isRepeatable, isTested } from "../../python/conditions";
import { withParentheses } from "../../python/expressions";
import type { PythonFile } from "../../python/file";
import type { Fix } from "../../python/parsed";
import { excerpt } from "../../python/problem";
import type { SyntaxNode } from "../../python/tree";
import type { Report } from "../rule";
import type { Chain } from "./chains";
import { fixedValue } from "./values";

/** A value that stands where a whole test belongs, as in `key == "l" or "L"` and `key == ("l" or "L")`. */
export function loneValue(chain: Chain, file: PythonFile): Report | undefined {
  const lone = chain.operands.filter((operand) => fixedValue(operand, file) !== undefined);
  const [first] = lone;
  if (!first) return undefined;
  const code = excerpt(first.text);
  const isCompared = withParentheses(chain.root).parent?.type === "comparison_operator";
  if (isCompared && lone.length === chain.operands.length) {
    const message = `${excerpt(chain.root.text)} stands for just one of these values. Write a whole comparison for each.`;
    return { at: chain.root, confidence: "certain", subject: code, message };
  }

  const previous = chain.operands[chain.operands.indexOf(first) - 1];
  const followsComparison = previous?.type === "comparison_operator";
  // `found and "yes" or "no"` and `name or "nobody"` choose a value.
  if (!(followsComparison && chain.word === "or") && !isTested(chain.root)) return undefined;
  // A constant may be a switch, as in `lives > 0 or CHEATING`.
  if (first.type === "identifier" && !continuesComparison(first, previous, file)) return undefined;
  const truth = fixedValue(first, file) ? "always" : "never";
  return {
    at: first,
    confidence: "certain",
    subject: code,
    message: `Python tests ${code} by itself here, and it is ${truth} true. Write a whole comparison on each side of "${chain.word}".`,
    fixes: () => (previous ? completion(chain, previous, lone) : []),
  };
}

function continuesComparison(name: SyntaxNode, previous: SyntaxNode | undefined, file: PythonFile): boolean {
  const comparison = previous && comparisonOf(previous);
  if (comparison?.operator !== "==" && comparison?.operator !== "!=") return false;
  const compared = fixedValue(comparison.right, file);
  if (typeof compared !== typeof fixedValue(name, file)) return false;
  return typeof compared === "string" || comparison.right.type === "identifier";
}

/** `key != "l" or "L"` means neither of them, so its `or` must become `and`. */
function completion({ operands, operators, word }: Chain, first: SyntaxNode, lone: SyntaxNode[]): Fix[] {
  const comparison = comparisonOf(first);
  if (!comparison || operands.length !== lone.length + 1 || !isRepeatable(comparison.left)) return [];
  const { left, operator } = comparison;
  if (operator !== "!=" && (operator !== "==" || word !== "or")) return [];
  const edits = [
    ...lone.map(({ start, end, text }) => ({ start, end, text: ` ${left.text} ${operator} ${text}` })),
    ...operators.map(({ start, end }) => ({ start, end, text: operator === "!=" ? "and" : "or" })),
  ];
  const source = first.tree.text;
  const tidy = edits.map((edit) =>
    /[\s(]/.test(source[edit.start - 1] ?? "") ? { ...edit, text: edit.text.trim() } : edit,
  );
  return [{ title: "Compare each value", edits: tidy }];
}
