import { bareString, isImport } from "../../python/expressions";
import type { PythonFile } from "../../python/file";
import { isDunder } from "../../python/names";
import { isConstant } from "../../python/scopes/constants";
import { assignmentTargets } from "../../python/scopes/targets";
import type { SyntaxNode } from "../../python/tree";
import type { TextEdit } from "../../text/span";
import type { WrittenNumber } from "./numbers";

/** After the last of the constants that open the file, or else just above its first real statement. */
export function definitionEdit(definition: string, number: WrittenNumber, file: PythonFile): TextEdit {
  const { lines, tree } = file;
  const statements = tree.root.namedChildren;
  const first = statements.find(
    (statement) =>
      statement.end >= number.end || !(isPreamble(statement) || definesConstants(statement, file)),
  );
  const firstLine = logicalLineOf(first?.start ?? file.text.length, file);
  const lastConstant = statements.findLast(
    (statement) => lines.lineAt(statement.end) < firstLine && definesConstants(statement, file),
  );
  const line = lastConstant ? lines.lineAt(lastConstant.end) + 1 : lineAboveCaption(firstLine, file);
  const gap = lastConstant || line === 1 || lines.lineText(line - 1).trim() === "" ? "" : "\n";
  const start = lines.start(line);
  return { start, end: start, text: `${gap}${definition}\n${lastConstant ? "" : "\n"}` };
}

/** The line on which the top-level statement at an offset starts, with any that `;` joins to it. */
function logicalLineOf(offset: number, { lines, tree }: PythonFile): number {
  let line = lines.lineAt(offset);
  for (const { start, end } of tree.root.namedChildren.toReversed()) {
    if (start < offset && lines.lineAt(end) === line) line = lines.lineAt(start);
  }
  return line;
}

function isPreamble(statement: SyntaxNode): boolean {
  const assigned = statement.children[0]?.child("left")?.text ?? "";
  return isImport(statement) || !!bareString(statement) || isDunder(assigned);
}

function definesConstants(statement: SyntaxNode, { scopes }: PythonFile): boolean {
  const [assignment] = statement.children;
  if (assignment?.type !== "assignment") return false;
  return assignmentTargets(assignment).every(({ node }) => {
    const variable = scopes.resolve(node);
    return variable && isConstant(variable);
  });
}

/** A one-line comment directly above a statement stays with it, unless that comment may be the header. */
function lineAboveCaption(line: number, { lines, comments, tree }: PythonFile): number {
  const caption = lines.lineText(line - 1);
  const standsAlone = line > 3 && caption.startsWith("#") && lines.lineText(line - 2).trim() === "";
  const [opening] = tree.root.namedChildren;
  const hasHeaderAbove =
    (comments[0]?.start ?? 0) < lines.start(line - 1) || (opening && bareString(opening));
  return standsAlone && hasHeaderAbove && !caption.includes(":") ? line - 1 : line;
}
