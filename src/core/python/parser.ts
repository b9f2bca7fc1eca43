import { Language, Parser, type Tree } from "web-tree-sitter";
import { treeCopier } from "./copy-tree";
import { parseProgram, type Grammar } from "./parse-program";
import type { PythonParser } from "./parsed";

export interface ParserBinaries {
  readonly runtime: Uint8Array;
  readonly grammar: Uint8Array;
}

export async function createPythonParser({ runtime, grammar }: ParserBinaries): Promise<PythonParser> {
  await Parser.init({ wasmBinary: runtime });
  const language = await Language.load(grammar);
  const parser = new Parser().setLanguage(language);
  const copyTree = treeCopier(language);

  const strictGrammar: Grammar = {
    accepts: (text) => withCleanTree(parser, text, () => true) ?? false,
    read: (rendering, text) =>
      withCleanTree(parser, rendering.text, (tree) => {
        const cursor = tree.walk();
        try {
          return copyTree(cursor, rendering, text);
        } finally {
          cursor.delete();
        }
      }),
  };
  return { parse: (text) => parseProgram(strictGrammar, text) };
}

/** Stops at the first error, since tree-sitter's recovery is slow and guesses badly. Trees leak unless deleted. */
function withCleanTree<Result>(
  parser: Parser,
  text: string,
  use: (tree: Tree) => Result,
): Result | undefined {
  const tree = parser.parse(text, null, { progressCallback: (state) => state.hasError });
  if (!tree) {
    parser.reset();
    return undefined;
  }
  try {
    return tree.rootNode.hasError ? undefined : use(tree);
  } finally {
    tree.delete();
  }
}
