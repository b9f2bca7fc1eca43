import type { PythonFile } from "../python/file";

/** Whether a syntax error may have cost the tree a line, or put one in the wrong block. Python 2 does neither. */
export function isDamaged({ problems }: PythonFile): boolean {
  return problems.some(({ python2 }) => !python2);
}
