import { LineIndex } from "../text/line-index";
import type { Span } from "../text/span";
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
  /** It is a starter file as it was handed out, comments and all. */
  readonly untouched: boolean;
  /** Whether the line on which the span starts is the instructor's starter code. */
  isStarter(span: Span): boolean;
  /** Whether one of `comments` came with the starter code. */
  isStarterComment(comment: Span): boolean;
}

/** The other files, for rules that look across them. Each is parsed when first asked for, so ask only for what you need. */
export interface PythonSubmission {
  /** Every file of any kind, the marked ones first. */
  readonly paths: readonly string[];
  /** The marked files that could be read. */
  readonly files: readonly PythonFile[];
  /** Every marked file was read, and parsed without a problem. */
  readonly whole: boolean;
  /** The first of `files` with work of the student's. A finding about the whole submission stands on its first line. */
  readonly first: PythonFile | undefined;
  /** Any Python file, marked or not, if it can be read. */
  fileAt(path: string): PythonFile | undefined;
  /** The text of a Python file, without the cost of parsing it. */
  textAt(path: string): string | undefined;
  isMarked(path: string): boolean;
}

export interface StarterPart {
  readonly lines: ReadonlySet<number>;
  /** Where each comment that came with the starter code starts. */
  readonly comments: ReadonlySet<number>;
  readonly untouched: boolean;
}

export function pythonFile(
  path: string,
  source: SourceText,
  parsed: ParsedPython,
  starter?: StarterPart,
): PythonFile {
  const lines = new LineIndex(source.text);
  let scopes: Scopes | undefined;
  return {
    path,
    ...source,
    ...parsed,
    lines,
    untouched: starter?.untouched ?? false,
    isStarter: ({ start }) => !!starter?.lines.size && starter.lines.has(lines.lineAt(start)),
    isStarterComment: ({ start }) => starter?.comments.has(start) ?? false,
    get scopes() {
      return (scopes ??= buildScopes(parsed.tree));
    },
  };
}
