import { dirname, isAbsolute, join, relative, resolve } from "node:path";
import { Refusal } from "../core/refusal";
import { problemText, type RubricProblem } from "../core/rubric/problems";
import type { RubricFile } from "../core/rubric/read-yaml";
import { resolveRubric, type ResolvedRubric } from "../core/rubric/resolve";
import type { Rubric } from "../core/rubric/rubric";
import { decodeText } from "../core/text/decode";
import { didYouMean } from "../core/text/wording";
import { RUBRIC_NAME, seatAt } from "./class-folder";
import { causeOf, foldersUpFrom, isFile, readStart } from "./disk";
import { presetNames, presetPath } from "./installation";

/** The unsaved text of a file that is open in an editor. */
export type Overlay = (path: string) => string | undefined;

export interface LoadedRubric extends ResolvedRubric {
  readonly path: string;
  /** The file and those that it extends. */
  readonly sources: readonly string[];
}

// Past the reader's own limit in any encoding, so that it is the reader that refuses.
const MOST_BYTES = 5 * 1024 * 1024;

/** The rubric for the files of a folder. Inside a class it is the class's own, whatever a student handed in. */
export function findRubric(folder: string): string | undefined {
  const seat = seatAt(folder);
  return (seat ? [seat.root] : foldersUpFrom(folder)).map((one) => join(one, RUBRIC_NAME)).find(isFile);
}

/** The file that a preset's name, or a path from `folder`, stands for. */
export function locateRubric(reference: string, folder: string): string | { error: string } {
  const path = resolve(folder, reference.replaceAll("\\", "/"));
  const found = presetPath(reference) ?? [path, join(path, RUBRIC_NAME)].find(isFile);
  if (found !== undefined) return found;
  return /[./\\]/.test(reference)
    ? { error: `There is no rubric at ${reference}.` }
    : { error: `There is no preset or file "${reference}".${didYouMean(reference, presetNames())}` };
}

export function loadRubric(path: string, overlay?: Overlay): LoadedRubric {
  const sources: string[] = [];
  const read = (source: string): RubricFile | { error: string } => {
    sources.push(source);
    try {
      return { path: source, text: overlay?.(source) ?? decodeText(readStart(source, MOST_BYTES).bytes) };
    } catch (error) {
      return { error: `Cannot read ${source}: ${causeOf(error)}.` };
    }
  };
  const file = read(path);
  if ("error" in file) {
    const start = { path, line: 1, column: 1, endLine: 1, endColumn: 1 };
    return { path, sources, problems: [{ ...start, severity: "error", message: file.error }] };
  }
  const resolved = resolveRubric(file, (reference, from) => {
    const base = locateRubric(reference, dirname(from));
    return typeof base === "string" ? read(base) : base;
  });
  return { ...resolved, path, sources };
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
