import { isImport, isLiteral } from "../../python/expressions";
import type { PythonFile } from "../../python/file";
import { isDunder } from "../../python/names";
import { entriesWithin, type Entry } from "../../python/outline";
import type { SyntaxNode } from "../../python/tree";

const BLOCKS = new Set([
  "if_statement",
  "for_statement",
  "while_statement",
  "try_statement",
  "with_statement",
  "match_statement",
]);
const DEFINITIONS = new Set(["function_definition", "class_definition", "decorated_definition", "decorator"]);
/** A comment often stands above the few lines that set a loop up. */
const LEAD_IN = 5;
const SHORT_SPECIAL_METHOD = 6;

interface Limits {
  readonly minFunctionLines: number;
  readonly minBlockLines: number;
  readonly includeStarter: boolean;
}

interface Part {
  readonly node: SyntaxNode;
  readonly kind: "function" | "block" | "top-level";
  readonly lines: number;
}

/** The outermost functions, long blocks and stretches of top-level code that nothing explains. */
export function unexplainedParts(
  file: PythonFile,
  outline: readonly Entry[],
  isExplained: (entry: Entry) => boolean,
  limits: Limits,
): Part[] {
  const isCharged = ({ node }: Entry) => limits.includeStarter || !file.isStarter(node);
  const parts: Part[] = [];
  outline.forEach((entry, index) => {
    const { node } = entry;
    const kind =
      node.type === "function_definition" ? "function" : BLOCKS.has(node.type) ? "block" : undefined;
    if (!kind || !isCharged(entry) || parts.at(-1)?.node.contains(node)) return;
    const inside = entriesWithin(outline, index);
    if (kind === "block" && inside.length < limits.minBlockLines) return;
    if (inside.some(isExplained) || leadIn(outline, index).some(isExplained)) return;
    const lines = inside.filter(isCharged).length;
    const isLong = kind === "block" ? lines >= limits.minBlockLines : needsComment(inside, limits);
    if (isLong) parts.push({ node, kind, lines });
  });

  const reported = new Set(parts.map(({ node }) => node));
  for (const stretch of topLevelStretches(outline)) {
    if (stretch.length < limits.minBlockLines) continue;
    if (stretch.some((entry) => reported.has(entry.node) || isExplained(entry))) continue;
    const steps = stretch.filter((entry) => isCharged(entry) && !isDeclaration(entry));
    if (steps[0] && steps.length >= limits.minBlockLines)
      parts.push({ node: steps[0].node, kind: "top-level", lines: steps.length });
  }
  return parts;
}

/** The entries just above, whose comment may be meant for this one too. */
function leadIn(outline: readonly Entry[], index: number): Entry[] {
  const entry = outline[index];
  if (!entry) return [];
  const above = outline.slice(Math.max(0, index - LEAD_IN), index);
  const { node, header } = entry;
  if (node.type === "function_definition") {
    const owner = node.child("name")?.text === "__init__" && header ? [header] : [];
    return [
      ...owner,
      ...above.filter(
        (other) => (other.node.type === "decorator" ? other.node.parent : other.node) === node.parent,
      ),
    ];
  }
  const lastOfOtherBlock = above.findLastIndex((other) => other.header && !other.header.node.contains(node));
  return above.slice(lastOfOtherBlock + 1);
}

function needsComment([definition, ...body]: readonly Entry[], { minFunctionLines }: Limits): boolean {
  const isMethod = definition?.header?.node.type === "class_definition";
  const isSpecial = isDunder(definition?.node.child("name")?.text ?? "");
  if (body.every(({ node }) => node.type === "pass_statement" || node.text === "...")) return false;
  if (isMethod && (body.length === 1 || (isSpecial && body.length <= SHORT_SPECIAL_METHOD))) return false;
  return body.length >= minFunctionLines;
}

/** The code between one top-level definition and the next. */
function topLevelStretches(outline: readonly Entry[]): Entry[][] {
  const stretches: Entry[][] = [[]];
  let inDefinition = false;
  for (const entry of outline) {
    if (entry.depth === 0) inDefinition = DEFINITIONS.has(entry.node.type);
    if (!inDefinition) stretches.at(-1)?.push(entry);
    else if (entry.depth === 0) stretches.push([]);
  }
  return stretches;
}

/** Imports and starting values speak for themselves. */
function isDeclaration({ node, depth }: Entry): boolean {
  const value = node.children[0]?.type === "assignment" ? node.children[0].child("right") : undefined;
  return depth === 0 && (isImport(node) || (value !== undefined && isLiteral(value)));
}
