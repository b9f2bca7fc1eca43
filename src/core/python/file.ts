import { LineIndex } from "../text/line-index";
import type { ParsedPython } from "./parsed";
import { buildScopes } from "./scopes/build";
import type { Scopes } from "./scopes/model";
import type { SourceText } from "./source";

/** One file of a submission, as rules see it. */
export interface PythonFile extends SourceText, ParsedPython {
  /** Relative to the submission, with `/` between folders. */
  readonly path: string;
  readonly lines: LineIndex;
  /** Built when a rule first asks. */
  readonly scopes: Scopes;
}

export function pythonFile(path: string, source: SourceText, parsed: ParsedPython): PythonFile {
  let scopes: Scopes | undefined;
  return {
    path,
    ...source,
    ...parsed,
    lines: new LineIndex(source.text),
    get scopes() {
      return (scopes ??= buildScopes(parsed.tree));
    },
  };
}
