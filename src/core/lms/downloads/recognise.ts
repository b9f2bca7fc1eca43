import { blackboard } from "./blackboard";
import { canvas } from "./canvas";
import { d2l } from "./d2l";
import { folders, wrappersAround } from "./folders";
import type { DownloadFormat, Surroundings } from "./format";
import { moodle } from "./moodle";

/** Canvas is last: its names are the easiest to resemble by chance. */
const FORMATS = [d2l, moodle, blackboard, canvas];
const MOST_WRAPPERS = 4;

type Path = readonly string[];

/** Which LMS made a download, and how many folders have been wrapped around it since. */
export function recognise(
  names: readonly string[],
  surroundings: Surroundings,
): { format: DownloadFormat; depth: number } {
  const paths = names.map((name) => name.split("/"));
  for (let depth = 0; depth <= MOST_WRAPPERS; depth++) {
    const level = paths.filter((path) => path.length > depth);
    const [best] = FORMATS.map((format) => ({ format, count: evidenceFor(format, level, depth) })).sort(
      (a, b) => b.count - a.count,
    );
    if (best && best.count > 0) return { format: best.format, depth };
    if (level.some((path) => path.length > depth + 1 && surroundings.knows(path[depth] ?? ""))) break;
  }
  return { format: folders, depth: wrappersAround(paths, surroundings) };
}

/** How many names at this depth are the format's. None count if they look like strays among plain folders. */
function evidenceFor(format: DownloadFormat, level: readonly Path[], depth: number): number {
  const distinct = (paths: readonly Path[], length: number) =>
    new Set(paths.map((path) => path.slice(0, length).join("/"))).size;
  const fits = (path: Path) => format.recognises(path[depth] ?? "");
  const own = level.filter(fits);
  const count = distinct(own, depth + 1);
  const otherFolders = distinct(
    level.filter((path) => path.length > depth + 1 && !fits(path)),
    depth + 1,
  );
  const isOutnumbered = format === canvas ? otherFolders >= count : otherFolders > count;
  const isInMostWrappers = distinct(own, depth) * 2 > distinct(level, depth);
  return isInMostWrappers && !isOutnumbered ? count : 0;
}
