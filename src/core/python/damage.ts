import type { Span } from "../text/span";
import type { PythonFile } from "./file";

/** Whether a syntax error may have cost the tree a line, or put one in the wrong block. Python 2 does neither. */
export function isDamaged({ problems }: PythonFile): boolean {
  return problems.some(({ python2 }) => !python2);
}

const LAYOUT_FAULTS = /indent|tabs|unclosed/;

/** Whether a syntax error within the span may have put lines in a block that the student did not mean. */
export function mayMisplaceLines({ problems }: PythonFile, { start, end }: Span): boolean {
  return problems.some(
    (problem) =>
      problem.start >= start &&
      problem.start <= end &&
      (!problem.certain || LAYOUT_FAULTS.test(problem.subject)),
  );
}

/** Whether a line that did not parse looks like the student's own definition of the name. */
export function mayDefine({ text, unparsedNames }: PythonFile, name: string): boolean {
  return unparsedNames.has(name) && new RegExp(`^[ \\t]*(def +${name}\\b|${name} *=)`, "im").test(text);
}
