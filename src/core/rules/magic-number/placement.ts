import { bareString, isImport } from "../../python/expressions";
import type { PythonFile } from "../../python/file";
import { isDunder } from "../../python/names";
import { isConstant } from "../../python/scopes/constants";
import { assignmentTargets } from "../../python/scopes/targets";
import type { SyntaxNode } from "../../python/tree";
import type { TextEdit } from "../../text/span";
import { headerTouchesCode } from "../header/caption";
import { isDirective } from "../header/lines";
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

/** The comments directly above a statement stay with it, unless they may be the header. */
function lineAboveCaption(line: number, file: PythonFile): number {
  const { lines, comments } = file;
  const starts = new Set(comments.map(({ start }) => start));
  let top = line;
  while (top > 1 && starts.has(lines.start(top - 1)) && !isDirective(lines.lineText(top - 1))) top--;
  const opensFile = file.text.slice(0, lines.start(top)).trim() === "";
  const mayBeHeader = opensFile && !/^(def|class) /.test(lines.lineText(line));
  return mayBeHeader || headerTouchesCode(file) ? line : top;
}
