import { userInfo } from "node:os";
import type { Action } from "../core/marking/actions";
import { workOf, type Assessment, type Work } from "../core/marking/assessment";
import { applyChanges, change, type Decisions, type DecisionValue } from "../core/marking/decisions";
import { perform, revert, type Edit, type Marker } from "../core/marking/perform";
import { studentMark, unreadableMark, type Student, type StudentMark } from "../core/marking/student-mark";
import { Refusal } from "../core/refusal";
import type { Rubric } from "../core/rubric/rubric";
import type { Seat } from "../storage/class-folder";
import { VERSION } from "../storage/installation";
import { readRecord } from "../storage/lms-records";
import { readMarks, updateMarks } from "../storage/marks-store";
import { hashOf, readText } from "../storage/submission-files";
import { scenariosOf, type OpenClass } from "./class";
import { answersIn, checkFiles, fileNotes, submissionOf } from "./submission";
import { stepThrough, type Task } from "./task";

/** One student and their checked files. */
export interface StudentWork {
  readonly seat: Seat;
  readonly student: Student;
  readonly rubric: Rubric;
  readonly work: Work;
  readonly hasCopy: boolean;
}

export function checkStudent(group: OpenClass, id: string, check = checkFiles): StudentWork {
  const { root, rubric, parser, hasRoster, copies } = group;
  const seat = { root, student: id };
  const record = readRecord(seat);
  const submission = submissionOf(seat);
  const checked = check(parser, submission, rubric);
  const work = workOf(
    checked.filter(({ marked }) => marked),
    hashOf(submission.files),
    {
      answers: answersIn(submission, rubric),
      submittedAt: record?.current?.submittedAt,
      scenarios: scenariosOf(group),
      textOf(path) {
        const file = submission.files.find((one) => one.path === path);
        return file && readText(file);
      },
    },
  );
  const student = {
    id,
    name: record?.name ?? id,
    // In a class made by hand, with no gradebook, a folder's name is all that there is to know.
    matched: record ? record.roster !== undefined : !hasRoster,
    rosterId: record?.roster?.id,
    section: record?.roster?.section,
    flaggedLate: record?.current?.flaggedLate,
    files: fileNotes(submission, checked),
  };
  return { seat, student, rubric, work, hasCopy: copies.has(id) };
}

export function markOf({ seat, student, rubric, work, hasCopy }: StudentWork): StudentMark {
  const marks = readMarks(seat);
  if ("error" in marks) return unreadableMark(student, rubric, marks.error, marks.conflicted);
  return studentMark(student, { rubric, work, decisions: marks.decisions, hasCopy });
}

/** A folder or record that cannot be read is one student's problem, and does not stop the class. */
export function markOfStudent(group: OpenClass, id: string, check = checkFiles): StudentMark {
  try {
    return markOf(checkStudent(group, id, check));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return unreadableMark({ id, name: id, matched: false, files: [] }, group.rubric, error.message);
  }
}

export function marksOfClass(group: OpenClass, task: Task): Promise<StudentMark[]> {
  return stepThrough(group.students, "Checking", task, (id) => markOfStudent(group, id));
}

export function recordActions(student: StudentWork, actions: readonly Action[], by?: string): Promise<Edit> {
  return edit(student, by, (assessment, marker) => perform(actions, assessment, marker));
}

export function takeBack(student: StudentWork, earlier: Edit, by?: string): Promise<Edit> {
  return edit(student, by, (assessment, marker) => revert(earlier, assessment, marker));
}

/** Reopens nothing: if the result moves a finished grade, that shows as stale. */
export function recordRun(
  student: StudentWork,
  scenario: string,
  run: DecisionValue<"run">,
  by?: string,
): Promise<Edit> {
  return edit(student, by, ({ decisions, work }, marker) =>
    applyChanges(decisions, [change("run", scenario, run)], marker, work.hash),
  );
}

function edit(
  { seat, rubric, work, hasCopy }: StudentWork,
  by: string | undefined,
  apply: (assessment: Assessment, marker: Marker) => Decisions,
): Promise<Edit> {
  const name = [by, process.env.RUBRICATE_MARKER].find((given) => given?.trim()) ?? loginName();
  return updateMarks(seat, (decisions) =>
    apply(
      { rubric, work, decisions, hasCopy },
      { by: name.trim(), at: new Date().toISOString(), engine: VERSION },
    ),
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
