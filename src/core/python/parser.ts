import { Language, Parser } from "web-tree-sitter";
import type { Span } from "../text/span";
import type { PythonParser } from "./parsed";
import { SyntaxTree, type SyntaxNode } from "./tree";

export interface ParserBinaries {
  readonly runtime: Uint8Array;
  readonly grammar: Uint8Array;
}

export async function createPythonParser({ runtime, grammar }: ParserBinaries): Promise<PythonParser> {
  await Parser.init({ wasmBinary: runtime });
  const parser = new Parser().setLanguage(await Language.load(grammar));
  return {
    parse(text) {
      const parsed = parser.parse(text);
      if (!parsed) return { error: "The file could not be parsed." };
      const tree = new SyntaxTree(text);
      const comments: Span[] = [];
      const cursor = parsed.walk();
      let parent: SyntaxNode | undefined;
      for (let more = true; more;) {
        const span = { start: cursor.startIndex, end: cursor.endIndex };
        if (cursor.nodeType === "comment") comments.push(span);
        else {
          const node = tree.add(
            cursor.nodeType,
            cursor.nodeIsNamed,
            cursor.currentFieldName ?? undefined,
            parent,
            span,
          );
          if (cursor.gotoFirstChild()) {
            parent = node;
            continue;
          }
        }
        while (more && !cursor.gotoNextSibling()) {
          more = cursor.gotoParent();
          if (parent) parent.after = tree.nodes.length;
          parent = parent?.parent;
        }
      }
      cursor.delete();
      parsed.delete();
      return { tree, comments, problems: [], unparsedNames: new Set() };
    },
  };
}
