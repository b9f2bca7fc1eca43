import type { Language, TreeCursor } from "web-tree-sitter";
import type { Rendering } from "./repair/render";
import { SyntaxTree, type SyntaxNode } from "./tree";

interface NodeKind {
  readonly type: string;
  readonly named: boolean;
  readonly isLeaf: boolean;
  /** The length of a keyword or operator; 0 where it varies. */
  readonly length: number;
}

const NAMED_LEAVES = new Set([
  "identifier",
  "integer",
  "float",
  "string_start",
  "string_end",
  "true",
  "false",
  "none",
]);
const UNKNOWN: NodeKind = { type: "", named: false, isLeaf: false, length: 0 };

/** Each read of the cursor is a call into wasm, and these dominate a check. So tables answer whatever they can. */
export function treeCopier(language: Language) {
  const kinds = Array.from({ length: language.nodeTypeCount }, (_, id): NodeKind => {
    const type = language.nodeTypeForId(id) ?? "";
    const named = language.nodeTypeIsNamed(id);
    const isFixed = !named && !type.includes(" ");
    return { type, named, isLeaf: isFixed || NAMED_LEAVES.has(type), length: isFixed ? type.length : 0 };
  });
  const fields = Array.from(
    { length: language.fieldCount + 1 },
    (_, id) => language.fieldNameForId(id) ?? undefined,
  );

  return (cursor: TreeCursor, { starts, ends }: Rendering, text: string): SyntaxTree => {
    const tree = new SyntaxTree(text);
    const root = tree.add("module", true, undefined, undefined, { start: 0, end: text.length });
    let parent: SyntaxNode | undefined = cursor.gotoFirstChild() ? root : undefined;
    while (parent) {
      const { type, named, isLeaf, length } = kinds[cursor.nodeTypeId] ?? UNKNOWN;
      // Only a field of an f-string can still hold a comment or a backslash.
      if (type !== "comment" && type !== "line_continuation") {
        const start = cursor.startIndex;
        const span = {
          start: starts[start] ?? 0,
          end: ends[length > 0 ? start + length : cursor.endIndex] ?? 0,
        };
        const node: SyntaxNode = tree.add(type, named, fields[cursor.currentFieldId], parent, span);
        if (!isLeaf && cursor.gotoFirstChild()) {
          parent = node;
          continue;
        }
      }
      while (parent && !cursor.gotoNextSibling()) {
        cursor.gotoParent();
        parent.after = tree.nodes.length;
        parent = parent.parent;
      }
    }
    return tree;
  };
}
