import type { SyntaxProblem } from "../parsed";
import { problem } from "../problem";
import type { SyntaxNode, SyntaxTree } from "../tree";

export function* patternProblems(tree: SyntaxTree): Generator<SyntaxProblem> {
  for (const clause of tree.ofType("case_clause")) {
    const pattern = clause.children[1];
    const isLast = clause.parent?.children.at(-1) === clause;
    if (!pattern || isLast || clause.children[2]?.type !== ":" || !matchesAnything(pattern)) continue;
    const advice =
      pattern.text === "_" ? "Move it to the end." : "To compare with a variable, use if and elif.";
    const message = `case ${pattern.text} matches every value, so the cases below it can never run. ${advice}`;
    yield problem(pattern, "unreachable-case", message);
  }
}

function matchesAnything({ children: [only] }: SyntaxNode): boolean {
  return only?.type === "_" || (only?.type === "dotted_name" && only.children.length === 1);
}
