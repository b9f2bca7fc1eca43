import type * as Regexpp from "@eslint-community/regexpp";
import type { AST } from "@eslint-community/regexpp";
import { Backtracking } from "./pattern-backtracking";
import { PatternBudget, PatternTooSlow } from "./pattern-budget";
import { Search } from "./pattern-search";

/** What parsing one character of a pattern, and compiling one of its parts, take from the budget. */
const [PARSING, COMPILING] = [10, 200];

/** Tests what `new RegExp(source, "i")` does, or throws PatternTooSlow once the budget is spent. */
export function patternMatcher(source: string, budget = new PatternBudget()): (text: string) => boolean {
  const expressions = new Map<string, RegExp>();
  const expressionFor = (element: AST.Element, flags: string) => {
    const raw =
      element.type === "Character" ? `\\u${element.value.toString(16).padStart(4, "0")}` : element.raw;
    const key = `${flags}/${raw}`;
    budget.spend(raw.length / 8 + (expressions.has(key) ? 0 : COMPILING));
    const expression = expressions.get(key) ?? new RegExp(raw, flags);
    expressions.set(key, expression);
    return expression;
  };
  const prepare = (): ((text: string) => boolean) => {
    budget.spend(source.length * PARSING);
    const pattern = parsePattern(source);
    return dependsOnItsWay(pattern)
      ? (text) => new Backtracking(text, expressionFor, budget).finds(pattern)
      : (text) => new Search(text, expressionFor, budget).ends(pattern) !== 0n;
  };
  let matches: ReturnType<typeof prepare> | undefined;
  return (text) => {
    try {
      return (matches ??= prepare())(text);
    } catch (error) {
      // Thousands of nested groups overflow the stack.
      throw error instanceof RangeError ? new PatternTooSlow() : error;
    }
  };
}

function parsePattern(source: string): AST.Pattern {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- Few rubrics have a pattern, and an import would slow every start.
  const { RegExpParser } = require("@eslint-community/regexpp") as typeof Regexpp;
  return new RegExpParser({ ecmaVersion: 2025 }).parsePattern(source);
}

/** What a back-reference or a group's own flags let through depends on how it was reached, which Search does not know. */
function dependsOnItsWay(node: AST.Node): boolean {
  if (node.type === "Backreference" || (node.type === "Group" && node.modifiers)) return true;
  if ("alternatives" in node) return node.alternatives.some(dependsOnItsWay);
  if (node.type === "Alternative") return node.elements.some(dependsOnItsWay);
  return node.type === "Quantifier" && dependsOnItsWay(node.element);
}
