import { Language, Parser } from "web-tree-sitter";
import { RecentValues } from "../recent-values";
import { parseProgram } from "./parse-program";
import type { PythonParser } from "./parsed";
import type { Templates } from "./shapes/join-rows";
import { programAround, templateReader, type Template } from "./shapes/template";

export interface ParserBinaries {
  readonly runtime: Uint8Array;
  readonly grammar: Uint8Array;
}

/** A template is some forty times the size of its shape's key. */
const MOST_SHAPE_CHARACTERS = 1_000_000;

/** Beginners' lines come in few shapes, so tree-sitter reads each shape once. */
export async function createPythonParser({ runtime, grammar }: ParserBinaries): Promise<PythonParser> {
  await Parser.init({ wasmBinary: runtime });
  const language = await Language.load(grammar);
  const parser = new Parser().setLanguage(language);
  const readTemplate = templateReader(language);
  const known = new RecentValues<{ template: Template | undefined }>(MOST_SHAPE_CHARACTERS);

  const parseAlone: Templates = (line, shape) => {
    const spelling = shape.spelling();
    const { text, start } = programAround(line, spelling);
    // Stops at the first error, since tree-sitter's recovery is slow and guesses badly.
    const tree = parser.parse(text, null, { progressCallback: (state) => state.hasError });
    if (!tree) {
      parser.reset();
      return undefined;
    }
    const root = tree.rootNode;
    const cursor = root.walk();
    try {
      return root.hasError ? undefined : readTemplate(cursor, spelling, start);
    } finally {
      cursor.delete();
      tree.delete();
    }
  };
  const templates: Templates = (line, shape) =>
    known.get(shape.key, () => ({ template: parseAlone(line, shape) })).template;
  return { parse: (text) => parseProgram(templates, text) };
}
