import type { Span } from "../text/span";
import type { SyntaxNode, SyntaxTree } from "./tree";

/** A statement, or a part of one that starts a line of its own: `elif`, `except`, the `def` under a decorator. */
export interface Entry {
  readonly node: SyntaxNode;
  /** The entry whose block this one is in. */
  readonly header: Entry | undefined;
  readonly depth: number;
  /** The spaces, line ends and comments back to the code before it. */
  readonly gap: Span;
  /** It follows a `;` or its header's `:` with no line end between. */
  readonly inline: boolean;
}

const CLAUSES = ["elif_clause", "else_clause", "except_clause", "finally_clause"];
const ENDS_LINE = /#|(?<!\\)\n/;
const outlines = new WeakMap<SyntaxTree, readonly Entry[]>();

/** The program as a reader goes down it, in source order. A statement over several lines is one entry. */
export function outlineOf(tree: SyntaxTree): readonly Entry[] {
  const outline = outlines.get(tree) ?? buildOutline(tree);
  outlines.set(tree, outline);
  return outline;
}

function buildOutline(tree: SyntaxTree): Entry[] {
  const nodes = [
    ...tree.ofType("module", "block").flatMap((block) => block.namedChildren),
    ...tree.ofType("decorated_definition").flatMap((definition) => definition.namedChildren.slice(1)),
    ...tree.ofType(...CLAUSES),
  ].sort((a, b) => a.index - b.index);

  const entries = new Map<SyntaxNode | undefined, Entry>();
  for (const node of nodes) {
    const { parent } = node;
    const header = parent?.type === "block" ? entries.get(parent.parent) : entries.get(parent)?.header;
    const gap = { start: endOfCodeBefore(node), end: node.start };
    const inline = entries.size > 0 && !ENDS_LINE.test(tree.text.slice(gap.start, gap.end));
    entries.set(node, { node, header, depth: header ? header.depth + 1 : 0, gap, inline });
  }
  return [...entries.values()];
}

function endOfCodeBefore(node: SyntaxNode): number {
  const { nodes } = node.tree;
  let index = node.index - 1;
  while (nodes[index]?.contains(node)) index--;
  return nodes[index]?.end ?? 0;
}

/** The entries inside the one at `index`, itself and its clauses included. */
export function entriesWithin(outline: readonly Entry[], index: number): readonly Entry[] {
  const after = outline[index]?.node.after ?? 0;
  let end = index;
  while ((outline[end]?.node.index ?? Infinity) < after) end++;
  return outline.slice(index, end);
}

/** The first token of a statement, or the opening quote if that is a string. */
export function firstToken(statement: SyntaxNode): SyntaxNode {
  let node = statement;
  while (node.children[0]) node = node.children[0];
  return node;
}
