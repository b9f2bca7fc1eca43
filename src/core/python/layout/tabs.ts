import type { SyntaxProblem } from "../parsed";
import { problem } from "../problem";
import type { Statement } from "../repair/statement";
import { placeStatements, type Placed } from "./indentation";

/**
 * CPython refuses indentation that means one thing with tabs of 8 and another with tabs of 1. Such a file gets one
 * problem, and is then laid out with the tab size that the student's editor most likely showed.
 */
export function placeWithTabs(statements: readonly Statement[]): { placed: Placed[]; mixed?: SyntaxProblem } {
  const wide = placeStatements(statements, 8);
  const uses = (char: string) => statements.some(({ line }) => line.first.indent?.includes(char));
  if (!uses("\t") || !uses(" ")) return { placed: wide };

  const narrow = placeStatements(statements, 1);
  const conflict = wide.find(({ depth, slip }, index) => {
    const other = narrow[index];
    return depth !== other?.depth || slip?.subject !== other.slip?.subject;
  });
  const usual = placeStatements(statements, 4);
  const culprit = conflict ?? (slips(usual) < slips(wide) ? wide.find(({ slip }) => slip) : undefined);
  if (!culprit) return { placed: wide };

  const { start, indent = "" } = culprit.statement.line.first;
  const at = indent === "" ? culprit.statement.line.first : { start: start - indent.length, end: start };
  const message =
    "This file indents with both tabs and spaces, and Python cannot line them up. Use spaces only.";
  return {
    placed: slips(usual) <= slips(wide) ? usual : wide,
    mixed: problem(at, "tabs-and-spaces", message),
  };
}

function slips(placed: readonly Placed[]): number {
  return placed.filter(({ slip }) => slip).length;
}
