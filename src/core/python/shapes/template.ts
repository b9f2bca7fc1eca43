import type { Language, TreeCursor } from "web-tree-sitter";
import { countUpTo } from "../../text/sorted";
import { opensBlock, type Line } from "../repair/statement";
import type { Spelling } from "./shape";

/** A node of a shape's tree. Its ends are given as a piece of the shape, and an offset into that. */
export interface TemplateNode {
  readonly type: string;
  readonly named: boolean;
  readonly field: string | undefined;
  /** Its parent's index in the template, or -1. */
  readonly parent: number;
  readonly firstPiece: number;
  readonly startInPiece: number;
  readonly lastPiece: number;
  /** `WHOLE` where the node ends with the piece. */
  readonly endInPiece: number;
  descendants: number;
}

export const WHOLE = -1;

/** The tree of every line that has one shape. */
export interface Template {
  /** Parents first, in source order. */
  readonly nodes: readonly TemplateNode[];
  /** For a header, the role of the block that follows it. */
  readonly bodyField: string | undefined;
}

/** What must stand above a clause for it to be parsed alone. */
const LEAD_INS: Record<string, string> = {
  elif: "if v: v\n",
  else: "if v: v\n",
  except: "try: v\n",
  finally: "try: v\n",
  case: "match v:\n ",
};

/** The smallest program that has the line in it, and where the line starts there. */
export function programAround(line: Line, spelling: Spelling): { text: string; start: number } {
  const { keyword = "" } = line;
  const leadIn = LEAD_INS[keyword] ?? "";
  const body = keyword === "match" ? "\n case v: v" : "v";
  const sequel = keyword === "@" ? "\ndef v(): v" : opensBlock(line) ? body : "";
  return { text: `${leadIn}${spelling.text}${sequel}\n`, start: leadIn.length };
}

/** A field of an f-string can still hold the first two. The others are made when the lines are joined. */
const LEFT_OUT = new Set(["comment", "line_continuation", "module", "decorated_definition"]);

const NAMED_LEAVES = new Set([
  "identifier",
  "integer",
  "float",
  "string_start",
  "string_content",
  "string_end",
]);

/** Each read of the cursor is a call into wasm, so tables answer whatever they can. */
export function templateReader(language: Language) {
  const kinds = Array.from({ length: language.nodeTypeCount }, (_, id) => {
    const type = language.nodeTypeForId(id) ?? "";
    const named = language.nodeTypeIsNamed(id);
    const length = named || type.includes(" ") ? 0 : type.length;
    return { type, named, length, isLeaf: length > 0 || NAMED_LEAVES.has(type), isKept: !LEFT_OUT.has(type) };
  });

  return (cursor: TreeCursor, spelling: Spelling, lineStart: number): Template => {
    const nodes: TemplateNode[] = [];
    const parents: number[] = [];
    let bodyField: string | undefined;
    do {
      const kind = kinds[cursor.nodeTypeId];
      const start = cursor.startIndex - lineStart;
      const field = language.fields[cursor.currentFieldId] ?? undefined;
      if (!kind || start >= spelling.text.length - 1) {
        bodyField = field;
        break;
      }
      const parent = parents.at(-1) ?? -1;
      const isKept = kind.isKept && start >= 0;
      const end = kind.length > 0 ? start + kind.length : cursor.endIndex - lineStart;
      if (isKept) nodes.push(templateNode(kind, field, parent, spelling, start, end));
      if (!kind.isLeaf && cursor.gotoFirstChild()) parents.push(isKept ? nodes.length - 1 : parent);
      else while (parents.length > 0 && !cursor.gotoNextSibling() && cursor.gotoParent()) parents.pop();
    } while (parents.length > 0);

    for (const { parent, descendants } of nodes.toReversed()) {
      const above = nodes[parent];
      if (above) above.descendants += descendants + 1;
    }
    return { nodes, bodyField };
  };
}

function templateNode(
  { type, named }: Pick<TemplateNode, "type" | "named">,
  field: string | undefined,
  parent: number,
  { starts, ends }: Spelling,
  start: number,
  end: number,
): TemplateNode {
  const firstPiece = countUpTo(ends, start);
  const lastPiece = countUpTo(starts, end - 1) - 1;
  return {
    type,
    named,
    field,
    parent,
    firstPiece,
    startInPiece: Math.max(0, start - (starts[firstPiece] ?? 0)),
    lastPiece,
    endInPiece: end < (ends[lastPiece] ?? 0) ? end - (starts[lastPiece] ?? 0) : WHOLE,
    descendants: 0,
  };
}
