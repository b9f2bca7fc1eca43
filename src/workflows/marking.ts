import { userInfo } from "node:os";
import { join } from "node:path";
import type { Action } from "../core/marking/actions";
import { workOf, type Assessment, type Work } from "../core/marking/assessment";
import type { Decisions } from "../core/marking/decisions";
import { perform, revert, type Edit, type Marker } from "../core/marking/perform";
import {
  studentMark,
  unreadableMark,
  type FileNote,
  type Student,
  type StudentMark,
} from "../core/marking/student-mark";
import type { PythonParser } from "../core/python/parsed";
import { Refusal } from "../core/refusal";
import type { Rubric } from "../core/rubric/rubric";
import { didYouMean } from "../core/text/wording";
import { findClass, RUBRIC_NAME, studentsOf, type Seat } from "../storage/class-folder";
import { loadParser, VERSION } from "../storage/installation";
import { readMarks, updateMarks } from "../storage/marks-store";
import { loadRubric, usableRubric } from "../storage/rubric-files";
import { hashOf } from "../storage/submission-files";
import { answersIn, checkFiles, fileNotes, submissionOf } from "./submission";

export interface OpenClass {
  readonly root: string;
  readonly rubric: Rubric;
  readonly parser: PythonParser;
}

/** One student's checked files. */
export interface StudentWork {
  readonly seat: Seat;
  readonly rubric: Rubric;
  readonly work: Work;
  readonly files: readonly FileNote[];
}

export async function openClass(folder: string): Promise<OpenClass> {
  const root = findClass(folder);
  return { root, rubric: usableRubric(loadRubric(join(root, RUBRIC_NAME))), parser: await loadParser() };
}

/** Only the exact id will do: a near miss could give a grade to the wrong person. */
export function findStudent({ root }: OpenClass, typed: string): string {
  const students = studentsOf(root);
  const student =
    students.find((id) => id === typed) ?? students.find((id) => id.normalize() === typed.normalize());
  if (student === undefined)
    throw new Refusal(`There is no student "${typed}".${didYouMean(typed, students)}`);
  return student;
}

export function checkStudent({ root, rubric, parser }: OpenClass, student: string): StudentWork {
  const seat = { root, student };
  const submission = submissionOf(seat);
  const checked = checkFiles(parser, submission, rubric);
  const work = workOf(
    checked.filter(({ marked }) => marked),
    hashOf(submission.files),
    { answers: answersIn(submission, rubric) },
  );
  return { seat, rubric, work, files: fileNotes(submission, checked) };
}

export function markOf({ seat, rubric, work, files }: StudentWork): StudentMark {
  const student = studentNamed(seat.student, files);
  const marks = readMarks(seat);
  if ("error" in marks) return unreadableMark(student, rubric, marks.error);
  return studentMark(student, { rubric, work, decisions: marks.decisions });
}

/** A folder that cannot be read is one student's problem, and does not stop the class. */
export function marksOfClass(group: OpenClass): StudentMark[] {
  return studentsOf(group.root).map((id) => {
    try {
      return markOf(checkStudent(group, id));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return unreadableMark(studentNamed(id, []), group.rubric, error.message);
    }
  });
}

function studentNamed(id: string, files: readonly FileNote[]): Student {
  return { id, name: id, matched: true, files };
}

export function recordActions(student: StudentWork, actions: readonly Action[], by?: string): Promise<Edit> {
  return edit(student, by, (assessment, marker) => perform(actions, assessment, marker));
}

export function takeBack(student: StudentWork, earlier: Edit, by?: string): Promise<Edit> {
  return edit(student, by, (assessment, marker) => revert(earlier, assessment, marker));
}

function edit(
  { seat, rubric, work }: StudentWork,
  by: string | undefined,
  apply: (assessment: Assessment, marker: Marker) => Decisions,
): Promise<Edit> {
  const name = [by, process.env.RUBRICATE_MARKER].find((given) => given?.trim()) ?? loginName();
  return updateMarks(seat, (decisions) =>
    apply({ rubric, work, decisions }, { by: name.trim(), at: new Date().toISOString(), engine: VERSION }),
  );
}

function loginName(): string {
  try {
    return userInfo().username;
  } catch {
    // A container may run as a user who has no name.
    return "marker";
  }
}
