import { readdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { Refusal } from "../core/refusal";
import { causeOf, codeOf, foldersUpFrom, isFile, isFolder } from "./disk";

export const RUBRIC_NAME = "rubric.yaml";
const SUBMISSIONS = "submissions";
const MARKS = "marks";
const MARKS_SUFFIX = ".json";

export interface Seat {
  /** The class folder. */
  readonly root: string;
  readonly student: string;
}

export function submissionFolder({ root, student }: Seat): string {
  return join(root, SUBMISSIONS, student);
}

export function marksPath({ root, student }: Seat): string {
  return join(root, MARKS, student + MARKS_SUFFIX);
}

/** Whose submission a folder is, or is part of. The outermost class wins: a student cannot hand in a class. */
export function seatAt(folder: string): Seat | undefined {
  const own = foldersUpFrom(folder).findLast(
    (one) => basename(dirname(one)) === SUBMISSIONS && isFile(join(one, "..", "..", RUBRIC_NAME)),
  );
  return own === undefined ? undefined : { root: resolve(own, "..", ".."), student: basename(own) };
}

/** The rubric for the files of a folder. Inside a class it is the class's own, whatever a student handed in. */
export function findRubric(folder: string): string | undefined {
  const seat = seatAt(folder);
  return (seat ? [seat.root] : foldersUpFrom(folder)).map((one) => join(one, RUBRIC_NAME)).find(isFile);
}

/** The class that `folder` is, or is inside. */
export function findClass(folder: string): string {
  if (!isFolder(folder)) throw new Refusal(`There is no folder ${folder}.`);
  const isClass = (one: string) =>
    isFile(join(one, RUBRIC_NAME)) && (one === folder || isFolder(join(one, SUBMISSIONS)));
  const root = seatAt(folder)?.root ?? foldersUpFrom(folder).find(isClass);
  if (root !== undefined) return root;
  throw new Refusal(
    `${folder} is not a class: it has no ${RUBRIC_NAME}. Run "rubricate init" there to write one.`,
  );
}

/** What operating systems and tools leave behind, which nobody handed in. */
export function isClutter(name: string): boolean {
  return /^(\.|__MACOSX$|__pycache__$|node_modules$|Thumbs\.db$|desktop\.ini$)/i.test(name);
}

export const inNaturalOrder = new Intl.Collator("en", { numeric: true }).compare;

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).filter((name) => !isClutter(name));
  } catch (error) {
    if (codeOf(error) === "ENOENT") return [];
    throw new Refusal(`Cannot read ${folder}: ${causeOf(error)}.`);
  }
}

/** Everyone with a submission folder or a marks file: marks stay in sight when their folder goes. */
export function studentsOf(root: string): string[] {
  const submitted = namesIn(join(root, SUBMISSIONS)).filter((student) =>
    isFolder(submissionFolder({ root, student })),
  );
  const marked = (isFolder(join(root, MARKS)) ? namesIn(join(root, MARKS)) : [])
    .filter((name) => name.endsWith(MARKS_SUFFIX))
    .map((name) => name.slice(0, -MARKS_SUFFIX.length));
  return [...new Set([...submitted, ...marked])].sort(inNaturalOrder);
}

/** Files that lie directly in `submissions/`, and so belong to nobody. */
export function strayFiles(root: string): string[] {
  return namesIn(join(root, SUBMISSIONS)).filter((name) => isFile(join(root, SUBMISSIONS, name)));
}

export function isRubricName(path: string): boolean {
  return basename(path) === RUBRIC_NAME || path.endsWith(`.${RUBRIC_NAME}`);
}
