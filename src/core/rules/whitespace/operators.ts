import type { PythonFile } from "../../python/file";
import { ASSIGNMENTS, words } from "../../python/lexer/token";
import type { SyntaxNode } from "../../python/tree";
import type { TextEdit } from "../../text/span";
import type { Fault } from "./fault";

const COMPARISONS = words("== != < > <= >=");
const OPERATIONS = ["assignment", "augmented_assignment", "comparison_operator"];
const ROOM = /[\s\\]/;

/** Keyword arguments and defaults are other kinds of node, so they are never met. */
export function crampedOperators({ tree, text, lines, problems }: PythonFile): Fault[] {
  const broken = new Set(problems.filter(({ python2 }) => !python2).map(({ start }) => lines.lineAt(start)));
  const cramped: SyntaxNode[] = [];
  for (const type of OPERATIONS) {
    for (const { children } of tree.ofType(type)) {
      for (const child of children)
        if (!child.named && isCramped(child, text) && isOperator(child)) cramped.push(child);
    }
  }
  const inField = new Set(
    cramped.length > 0 ? tree.ofType("interpolation").flatMap((field) => field.descendants()) : [],
  );
  return cramped
    .filter((operator) => !inField.has(operator))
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

function isCramped({ start, end }: SyntaxNode, text: string): boolean {
  return !isRoom(text.charAt(start - 1)) || !isRoom(text.charAt(end));
}

function isRoom(character: string): boolean {
  return character === " " || ROOM.test(character);
}

function missingSpaces({ start, end }: SyntaxNode, text: string): TextEdit[] {
  const before = isRoom(text.charAt(start - 1)) ? [] : [start];
  const after = isRoom(text.charAt(end)) ? [] : [end];
  return [...before, ...after].map((at) => ({ start: at, end: at, text: " " }));
}
