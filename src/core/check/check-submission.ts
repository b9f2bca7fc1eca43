import { pythonFile, type PythonFile } from "../python/file";
import type { PythonParser } from "../python/parsed";
import type { Source } from "../python/source";
import type { Report, Rule } from "../rules/rule";
import { enclosingNames } from "./enclosing";
import type { FileResult, Finding } from "./finding";

/** A rule that a rubric has on. */
export interface ActiveRule {
  readonly rule: Rule;
  readonly options: unknown;
  /** The instructor's own wording; `{subject}` stands for the finding's subject. */
  readonly message?: string;
}

export interface SubmittedFile {
  /** Relative to the submission, with `/` between folders. */
  readonly path: string;
  readonly source: Source;
}

interface UnreadableFile {
  readonly path: string;
  readonly error: string;
}

/**
 * Runs the rules on the `wanted` files of one submission, in their order. Its other marked files are read only if a
 * rule asks for them.
 */
export function checkSubmission(
  parser: PythonParser,
  submitted: readonly SubmittedFile[],
  rules: readonly ActiveRule[],
  wanted = submitted,
): FileResult[] {
  const read = new Map<SubmittedFile, PythonFile | UnreadableFile>();
  const readOnce = (file: SubmittedFile) => {
    const parsed = read.get(file) ?? parseFile(parser, file);
    read.set(file, parsed);
    return parsed;
  };
  let readable: PythonFile[] | undefined;
  const files = () =>
    (readable ??= submitted.map(readOnce).filter((file): file is PythonFile => !("error" in file)));

  return wanted
    .map(readOnce)
    .map((file) =>
      "error" in file
        ? { ...file, unchecked: rules.map(({ rule }) => rule.id), parsed: false, findings: [] }
        : checkFile(file, files, rules),
    );
}

function parseFile(parser: PythonParser, { path, source }: SubmittedFile): PythonFile | UnreadableFile {
  if ("error" in source) return { path, error: source.error };
  try {
    const parsed = parser.parse(source.text);
    return "error" in parsed ? { path, error: parsed.error } : pythonFile(path, source, parsed);
  } catch (error) {
    return { path, error: `The file could not be parsed (${String(error)}).` };
  }
}

function checkFile(file: PythonFile, files: () => PythonFile[], rules: readonly ActiveRule[]): FileResult {
  const findings: Finding[] = [];
  const unchecked: string[] = [];
  const failures: string[] = [];
  const enclosingAt = enclosingNames(file.tree);
  const isOn = (id: string) => rules.some(({ rule }) => rule.id === id);

  for (const { rule, options, message } of rules) {
    const report = ({ at, ...facts }: Report) => {
      const range = file.lines.range(at);
      findings.push({
        ...facts,
        ...range,
        rule: rule.id,
        message: message?.replaceAll("{subject}", () => facts.subject) ?? facts.message,
        path: file.path,
        enclosing: enclosingAt(at.start),
        lineText: file.lines.lineText(range.line),
      });
    };
    try {
      rule.check({
        file,
        get files() {
          return files();
        },
        options,
        isOn,
        report,
      });
    } catch (error) {
      unchecked.push(rule.id);
      failures.push(`The rule ${rule.id} could not check this file (${String(error)}).`);
    }
  }

  findings.sort((a, b) => a.line - b.line || a.column - b.column);
  const error = failures.length > 0 ? failures.join(" ") : null;
  return { path: file.path, error, unchecked, parsed: file.problems.length === 0, findings };
}
