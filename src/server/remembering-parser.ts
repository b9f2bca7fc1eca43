import type { PythonParser } from "../core/python/parsed";

/** A tree is some fifty times the size of its text. */
const MOST_CHARACTERS = 400_000;

/** While one file is typed in, the rest of its submission is checked again and again unchanged. */
export function rememberingParser(parser: PythonParser): PythonParser {
  const recent = new Map<string, ReturnType<PythonParser["parse"]>>();
  let characters = 0;
  return {
    parse(text) {
      const parsed = recent.get(text) ?? parser.parse(text);
      if (!recent.delete(text)) characters += text.length;
      for (const oldest of recent.keys()) {
        if (characters <= MOST_CHARACTERS) break;
        recent.delete(oldest);
        characters -= oldest.length;
      }
      recent.set(text, parsed);
      return parsed;
    },
  };
}
