import type { FileNote } from "../core/marking/student-mark";
import { markedFiles } from "../core/rubric/marked-files";
import type { Rubric } from "../core/rubric/rubric";
import { Refusal } from "../core/refusal";
import type { StudentSummary } from "../protocol/class";
import { marksPath, recordPath, submissionFolder } from "../storage/class-folder";
import { isFile, statOf } from "../storage/disk";
import type { OpenClass } from "./class";
import { markOfStudent } from "./marking";
import { checkFiles, submissionOf, type CheckedFile, type Submission } from "./submission";
import { stepThrough, type Task } from "./task";

/** Values by key, each kept for as long as what it was made from reads the same. */
class Memo<Value> {
  private readonly kept = new Map<string, { readonly source: string; readonly value: Value }>();

  get(key: string, madeFrom: unknown, make: () => Value): Value {
    const source = JSON.stringify(madeFrom);
    const earlier = this.kept.get(key);
    const value = earlier?.source === source ? earlier.value : make();
    this.kept.set(key, { source, value });
    return value;
  }
}

function stampOf(path: string): unknown {
  const stats = statOf(path);
  return stats && [path, stats.size, stats.mtimeMs, stats.ctimeMs, stats.ino];
}

const stampsOf = ({ files }: Submission) => files.map(({ location }) => stampOf(location));

/** A class as a list. Listing it again looks only at the students whose files, marks or rubric have changed. */
export class ClassList {
  private readonly checks = new Memo<CheckedFile[]>();
  private readonly summaries = new Memo<StudentSummary>();

  /** `checkFiles`, but a change of points checks nothing again. */
  readonly check: typeof checkFiles = (parser, submission, rubric) =>
    this.checks.get(submission.folder, [rubric.checksHash, stampsOf(submission)], () =>
      // A fix holds on to its whole syntax tree, and submissions get no fixes.
      checkFiles(parser, submission, rubric).map((file) => ({
        ...file,
        findings: file.findings.map((finding) => ({ ...finding, fixes: undefined })),
      })),
    );

  students(group: OpenClass, task: Task): Promise<StudentSummary[]> {
    return stepThrough(group.students, "Reading the class", task, (id) => this.summary(group, id));
  }

  private summary(group: OpenClass, student: string): StudentSummary {
    const seat = { root: group.root, student };
    const summarise = () => {
      // With no decisions a student is unmarked, whatever their findings.
      const mark = markOfStudent(group, student, isFile(marksPath(seat)) ? this.check : () => []);
      const {
        id,
        name,
        matched,
        rosterId,
        section,
        state,
        note,
        total,
        max,
        moved,
        flaggedLate,
        score,
        files,
      } = mark;
      return {
        ...{ id, name, matched, rosterId, section, state, note, total, max, moved },
        late: flaggedLate === true || (score?.steps.some(({ kind }) => kind === "late") ?? false),
        left: state === "in-progress" ? score?.open.length : undefined,
        folder: submissionFolder(seat),
        mainFile: mainFileOf(files, group.rubric),
      };
    };
    try {
      const stamps = [stampOf(marksPath(seat)), stampOf(recordPath(seat)), stampsOf(submissionOf(seat))];
      return this.summaries.get(
        marksPath(seat),
        [
          group.rubric.hash,
          group.guide.scenarios.map(({ id, hash, items }) => [id, hash, items]),
          group.hasRoster,
          group.copies.has(student),
          stamps,
        ],
        summarise,
      );
    } catch (error) {
      if (error instanceof Refusal) return summarise();
      throw error;
    }
  }
}

function mainFileOf(files: readonly FileNote[], rubric: Rubric): string | null {
  const paths = files.map(({ path }) => path);
  return markedFiles(paths, rubric.files)[0] ?? paths[0] ?? null;
}
