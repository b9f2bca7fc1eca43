import type { PythonParser } from "../core/python/parsed";
import { RecentValues } from "../core/recent-values";

/** A tree is some fifty times the size of its text. */
const MOST_CHARACTERS = 400_000;

/**
 * While one file is typed in, the rest of its submission is checked again and again unchanged. A tree is kept only
 * once its text has come twice: keeping that of every keystroke would make long pauses to collect them.
 */
export function rememberingParser(parser: PythonParser): PythonParser {
  const recent = new RecentValues<{ times: number; parsed?: ReturnType<PythonParser["parse"]> }>(
    MOST_CHARACTERS,
  );
  return {
    parse(text) {
      const known = recent.get(text, () => ({ times: 0 }));
      return ++known.times === 1 ? parser.parse(text) : (known.parsed ??= parser.parse(text));
    },
  };
}
