import { copyFileSync, mkdirSync, rmSync } from "node:fs";
import { basename, join, relative } from "node:path";
import type { Decisions } from "../core/marking/decisions";
import { hasGitConflict, sidesOfConflict } from "../core/marking/git-conflict";
import { parseMarksFile, serialiseMarksFile, type MarksFile } from "../core/marking/marks-file";
import { mergeDecisions } from "../core/marking/merge";
import type { Edit } from "../core/marking/perform";
import { Refusal } from "../core/refusal";
import { marksFolder, marksPath, type Seat } from "./class-folder";
import { causeOf, isAbsence } from "./disk";
import { replaceLocked } from "./locked";
import { readStoredText } from "./stored-text";

export interface UnreadableMarks {
  readonly error: string;
  /** It holds a git conflict, whose two sides `combineMarks` can merge. */
  readonly conflicted?: boolean;
}

/** A student's marks file, or another version of it at `path`. */
export function readMarks(seat: Seat, path = marksPath(seat)): MarksFile | UnreadableMarks {
  const text = textAt(seat, path);
  if (typeof text !== "string") return text;
  const parsed = parseMarksFile(text, seat.student);
  return "error" in parsed
    ? { ...unreadable(seat, path, parsed.error), conflicted: hasGitConflict(text) }
    : parsed;
}

function unreadable({ root }: Seat, path: string, fault: string): UnreadableMarks {
  return { error: `The marks file ${relative(root, path)} ${fault}. It has been left as it is.` };
}

function textAt(seat: Seat, path: string): string | MarksFile | UnreadableMarks {
  try {
    return readStoredText(path);
  } catch (error) {
    return isAbsence(error)
      ? { student: seat.student, decisions: {} }
      : unreadable(seat, path, `cannot be read: ${causeOf(error)}`);
  }
}

export function readableMarks(seat: Seat, path?: string): MarksFile {
  const file = readMarks(seat, path);
  if ("error" in file) throw new Refusal(file.error);
  return file;
}

export async function updateMarks(seat: Seat, update: (decisions: Decisions) => Decisions): Promise<Edit> {
  const attempt = () => {
    const file = readableMarks(seat);
    return { file, before: file.decisions, after: update(file.decisions) };
  };
  // A refused edit, or one that changes nothing, leaves no trace: not even a marks folder.
  const trial = attempt();
  return trial.after === trial.before ? trial : replaceMarks(seat, attempt);
}

/** Merges the sides of a git conflict, and any second copies, into one file. The originals are kept out of the way. */
export async function combineMarks(seat: Seat, copies: readonly string[]): Promise<void> {
  await replaceMarks(seat, () => {
    const paths = [marksPath(seat), ...copies];
    const [file, ...others] = paths.flatMap((path) => versionsAt(seat, path));
    if (!file) throw new Error("A marks file always has a version.");
    for (const path of paths) keepOriginal(seat, path);
    return {
      file,
      after: others.reduce((merged, { decisions }) => mergeDecisions(merged, decisions), file.decisions),
    };
  });
  for (const path of copies) {
    try {
      rmSync(path, { force: true });
    } catch (error) {
      throw new Refusal(`Combined, but ${relative(seat.root, path)} cannot be removed: ${causeOf(error)}.`);
    }
  }
}

function versionsAt(seat: Seat, path: string): MarksFile[] {
  const text = textAt(seat, path);
  if (typeof text !== "string" || !hasGitConflict(text)) return [readableMarks(seat, path)];
  return sidesOfConflict(text).map((side) => {
    const parsed = parseMarksFile(side, seat.student);
    if ("error" in parsed) throw new Refusal(unreadable(seat, path, `has a side that ${parsed.error}`).error);
    return parsed;
  });
}

function keepOriginal({ root }: Seat, path: string): void {
  const folder = join(marksFolder(root), "combined");
  mkdirSync(folder, { recursive: true });
  try {
    copyFileSync(path, join(folder, `${new Date().toISOString().replace(/\D/g, "")} ${basename(path)}.txt`));
  } catch (error) {
    if (!isAbsence(error)) throw error;
  }
}

/** The one way that marks are written: lock, read again, apply, replace the file whole. */
async function replaceMarks<Next extends { file: MarksFile; after: Decisions }>(
  seat: Seat,
  next: () => Next,
): Promise<Next> {
  const path = marksPath(seat);
  try {
    return await replaceLocked(path, () => {
      const result = next();
      return { ...result, text: serialiseMarksFile({ ...result.file, decisions: result.after }) };
    });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(`Not saved: cannot write ${relative(seat.root, path)}, as ${causeOf(error)}.`);
  }
}
