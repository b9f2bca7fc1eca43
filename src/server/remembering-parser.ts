import type { PythonParser } from "../core/python/parsed";
import { RecentValues } from "../core/recent-values";

/** A tree is some fifty times the size of its text. */
const MOST_CHARACTERS = 400_000;

/** While one file is typed in, the rest of its submission is checked again and again unchanged. */
export function rememberingParser(parser: PythonParser): PythonParser {
  const recent = new RecentValues<ReturnType<PythonParser["parse"]>>(MOST_CHARACTERS);
  return { parse: (text) => recent.get(text, () => parser.parse(text)) };
}
