import { LineIndex } from "../text/line-index";
import type { ParsedPython } from "./parsed";
import type { SourceText } from "./source";

/** One file of a submission, as rules see it. */
export interface PythonFile extends SourceText, ParsedPython {
  /** Relative to the submission, with `/` between folders. */
  readonly path: string;
  readonly lines: LineIndex;
}

export function pythonFile(path: string, source: SourceText, parsed: ParsedPython): PythonFile {
  return { path, ...source, ...parsed, lines: new LineIndex(source.text) };
}
