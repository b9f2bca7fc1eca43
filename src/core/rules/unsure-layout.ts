import type { PythonFile } from "../python/file";
import type { Span } from "../text/span";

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
