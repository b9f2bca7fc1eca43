import picomatch from "picomatch/posix";
import { patternMatcher } from "../text/pattern-matcher";

const OPTIONS = { nocase: true, dot: true };
/** picomatch is slow to read a longer glob, so that names only itself. */
const LONGEST_GLOB = 300;

export function isPython(path: string): boolean {
  return /\.py$/i.test(path);
}

/** The Python files that the globs name, or all of them if they name none: a wrong name must not hide the work. */
export function markedFiles(paths: readonly string[], globs: readonly string[]): string[] {
  const python = paths.filter(isPython);
  const named = python.filter(namedBy(globs));
  return named.length > 0 ? named : python;
}

/** Tells whether one of the globs names a path. */
export function namedBy(globs: readonly string[]): (path: string) => boolean {
  const matchers = globs.map((typed) => {
    const glob = typed.normalize().replaceAll("\\", "/");
    const matches = globMatcher(glob);
    // A glob with no folder in it matches at any depth, as students often zip a folder.
    return (path: string) => matches(glob.includes("/") ? path : path.slice(path.lastIndexOf("/") + 1));
  });
  return (path) => matchers.some((matches) => matches(path.normalize()));
}

/** The expression that picomatch makes backtracks once for each run of stars, and at every group. */
function globMatcher(glob: string): (path: string) => boolean {
  if (glob.length > LONGEST_GLOB) return (path) => path === glob;
  if (glob.split(/\*+/).length <= 3 && !/[({[+]/.test(glob)) return picomatch(glob, OPTIONS);
  const matches = patternMatcher(picomatch.makeRe(glob, OPTIONS).source);
  return (path) => path === glob || matches(path);
}
