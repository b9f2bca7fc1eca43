import type { PythonFile } from "../../python/file";
import { ASSIGNMENTS, words } from "../../python/lexer/token";
import type { SyntaxNode } from "../../python/tree";
import type { TextEdit } from "../../text/span";
import type { Fault } from "./fault";

const COMPARISONS = words("== != < > <= >=");
const ROOM = /[\s\\]/;

/** Keyword arguments and defaults are other kinds of node, so they are never met. */
export function crampedOperators({ tree, text, lines, problems }: PythonFile): Fault[] {
  const broken = new Set(problems.filter(({ python2 }) => !python2).map(({ start }) => lines.lineAt(start)));
  const inField = new Set(tree.ofType("interpolation").flatMap((field) => field.descendants()));
  return tree
    .ofType("assignment", "augmented_assignment", "comparison_operator")
    .filter((node) => !inField.has(node))
    .flatMap(({ children }) => children.filter(isOperator))
    .filter((operator) => missingSpaces(operator, text).length > 0)
    .filter(({ start }) => !broken.has(lines.lineAt(start)))
    .sort((a, b) => a.start - b.start)
    .map((operator) => ({
      at: operator,
      confidence: "certain",
      subject: "operator-spacing",
      message: `Put a space on each side of ${operator.text}, so that it stands out from what is around it.`,
      edits: () => missingSpaces(operator, text),
    }));
}

/** The parser reads a repaired operator where the student wrote something else. */
function isOperator(node: SyntaxNode): boolean {
  return (ASSIGNMENTS.has(node.type) || COMPARISONS.has(node.type)) && node.text === node.type;
}

function missingSpaces({ start, end }: SyntaxNode, text: string): TextEdit[] {
  const before = ROOM.test(text.charAt(start - 1)) ? [] : [start];
  const after = ROOM.test(text.charAt(end)) ? [] : [end];
  return [...before, ...after].map((at) => ({ start: at, end: at, text: " " }));
}
