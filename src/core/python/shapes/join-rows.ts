import { CLAUSE_KEYWORDS } from "../lexer/token";
import { opensBlock, type Line, type Row } from "../repair/statement";
import { SyntaxTree, type SyntaxNode } from "../tree";
import { Shape } from "./shape";
import { WHOLE, type Template } from "./template";

/** Undefined if the grammar refuses the line. */
export type Templates = (line: Line, shape: Shape) => Template | undefined;

/** A block that may still get statements. */
interface Block {
  readonly node: SyntaxNode;
  latest?: SyntaxNode;
  isDecorating?: boolean;
}

/** Makes the tree that the grammar would give for all the rows together. Undefined if it refuses one of them. */
export function joinRows(rows: readonly Row[], text: string, templates: Templates): SyntaxTree | undefined {
  const tree = new SyntaxTree(text);
  const blocks: Block[] = [{ node: tree.add("module", true, undefined, undefined, 0, text.length) }];
  let header: { node: SyntaxNode | undefined; bodyField: string | undefined } | undefined;
  for (const row of rows) {
    const shape = new Shape(row);
    const template = templates(row, shape);
    if (!template) return undefined;
    const start = shape.spans[0]?.start ?? 0;
    if (header) blocks.push({ node: tree.add("block", true, header.bodyField, header.node, start, start) });
    while (blocks.length > row.depth + 1) blocks.pop();
    const block = blocks[row.depth];
    if (!block) return undefined;

    const parent = parentOf(row, block, start);
    const first = tree.nodes.length;
    addNodes(template, shape, parent);
    const node = tree.nodes[first];
    block.latest = parent === block.node ? node : parent;
    block.isDecorating = row.keyword === "@";
    header = opensBlock(row) ? { node, bodyField: template.bodyField } : undefined;
    stretch(parent, shape.spans[shape.spans.length - 1]?.end ?? 0);
  }
  return tree;
}

/** A clause joins the statement above it, and a definition its decorators. */
function parentOf({ keyword = "" }: Row, { node, latest, isDecorating }: Block, start: number): SyntaxNode {
  if (latest && (isDecorating === true || CLAUSE_KEYWORDS.has(keyword))) return latest;
  return keyword === "@" ? node.tree.add("decorated_definition", true, undefined, node, start, start) : node;
}

/** A line's template was made apart from its parent, which can give it another role. */
function roleIn(parent: SyntaxNode, type: string, field: string | undefined): string | undefined {
  if (parent.type === "try_statement") return undefined;
  return parent.type === "decorated_definition" && type !== "decorator" ? "definition" : field;
}

function addNodes({ nodes }: Template, { spans }: Shape, outer: SyntaxNode): void {
  const { tree } = outer;
  const base = tree.nodes.length;
  for (const node of nodes) {
    const first = spans[node.firstPiece] ?? outer;
    const last = spans[node.lastPiece] ?? outer;
    const isTop = node.parent === -1;
    const added = tree.add(
      node.type,
      node.named,
      isTop ? roleIn(outer, node.type, node.field) : node.field,
      isTop ? outer : tree.nodes[base + node.parent],
      Math.min(first.start + node.startInPiece, first.end),
      node.endInPiece === WHOLE ? last.end : Math.min(last.start + node.endInPiece, last.end),
    );
    added.after += node.descendants;
  }
}

/** Everything that holds the latest line ends with it. */
function stretch(innermost: SyntaxNode, end: number): void {
  for (let node: SyntaxNode | undefined = innermost; node; node = node.parent) {
    node.after = node.tree.nodes.length;
    if (node.parent) node.end = end;
  }
}
