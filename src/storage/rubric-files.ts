import { dirname, isAbsolute, join, relative, resolve } from "node:path";
import { Refusal } from "../core/refusal";
import { problemText, type RubricProblem } from "../core/rubric/problems";
import type { RubricFile } from "../core/rubric/read-yaml";
import { resolveRubric, type ResolvedRubric } from "../core/rubric/resolve";
import type { Rubric } from "../core/rubric/rubric";
import { decodeText } from "../core/text/decode";
import { didYouMean } from "../core/text/wording";
import { RUBRIC_NAME } from "./class-folder";
import { causeOf, isFile, readStart } from "./disk";
import { presetNames, presetPath } from "./installation";

/** The unsaved text of a file that is open in an editor. */
export type Overlay = (path: string) => string | undefined;

export interface LoadedRubric extends ResolvedRubric {
  readonly path: string;
  /** Whether the file, and those that it extends, still read as they did. */
  isCurrent(): boolean;
}

// Past the reader's own limit in any encoding, so that it is the reader that refuses.
const MOST_BYTES = 5 * 1024 * 1024;

/** The file that a preset's name, or a path from `folder`, stands for. */
export function locateRubric(reference: string, folder: string): string | { error: string } {
  const path = resolve(folder, reference.replaceAll("\\", "/"));
  const found = presetPath(reference) ?? [path, join(path, RUBRIC_NAME)].find(isFile);
  if (found !== undefined) return found;
  return /[./\\]/.test(reference)
    ? { error: `There is no rubric at ${reference}.` }
    : { error: `There is no preset or file "${reference}".${didYouMean(reference, presetNames())}` };
}

function readRubricFile(path: string, overlay?: Overlay): RubricFile | { error: string } {
  try {
    return { path, text: overlay?.(path) ?? decodeText(readStart(path, MOST_BYTES).bytes) };
  } catch (error) {
    return { error: `Cannot read ${path}: ${causeOf(error)}.` };
  }
}

export function loadRubric(path: string, overlay?: Overlay): LoadedRubric {
  const texts = new Map<string, string>();
  const read = (source: string) => {
    const file = readRubricFile(source, overlay);
    texts.set(source, JSON.stringify(file));
    return file;
  };
  const file = read(path);
  const start = { path, line: 1, column: 1, endLine: 1, endColumn: 1 };
  const resolved: ResolvedRubric =
    "error" in file
      ? { problems: [{ ...start, severity: "error", message: file.error }] }
      : resolveRubric(file, (reference, from) => {
          const base = locateRubric(reference, dirname(from));
          return typeof base === "string" ? read(base) : base;
        });
  // A broken rubric may be waiting for a base that does not exist yet.
  const isCurrent = () =>
    resolved.rubric !== undefined &&
    [...texts].every(([source, text]) => JSON.stringify(readRubricFile(source, overlay)) === text);
  return { ...resolved, path, isCurrent };
}

/** Loads each rubric again only when its text has changed, so that no watcher has to be trusted. */
export function rubricCache(overlay?: Overlay): (path: string) => LoadedRubric {
  const loaded = new Map<string, LoadedRubric>();
  return (path) => {
    const earlier = loaded.get(path);
    const rubric = earlier?.isCurrent() ? earlier : loadRubric(path, overlay);
    loaded.set(path, rubric);
    return rubric;
  };
}

/** One line a problem, with paths as the user would type them. */
export function problemLines(problems: readonly RubricProblem[]): string[] {
  return problems.map((problem) => {
    const path = relative(process.cwd(), problem.path);
    return problemText(path.startsWith("..") || isAbsolute(path) ? problem : { ...problem, path });
  });
}

export function usableRubric({ rubric, problems }: LoadedRubric): Rubric {
  if (rubric) return rubric;
  throw new Refusal(["The rubric cannot be used.", ...problemLines(problems)].join("\n"));
}
