import { dirname, join } from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import type { Connection } from "vscode-languageserver/node";
import { forecastOf } from "../core/marking/forecast";
import { Refusal } from "../core/refusal";
import type { ParamsOf, StudentSummary } from "../protocol/requests";
import type { View } from "../protocol/view";
import {
  findClass,
  findRubric,
  RUBRIC_NAME,
  seatAt,
  studentsOf,
  submissionFolder,
} from "../storage/class-folder";
import { loadMarkerGuide, usableRubric } from "../storage/rubric-files";
import {
  checkStudent,
  findStudent,
  markOf,
  recordActions,
  takeBack,
  type OpenClass,
  type StudentWork,
} from "../workflows/marking";
import { answersIn, checkFiles, fileNotes, submissionAt } from "../workflows/submission";
import { History } from "./history";
import { answer, refusable } from "./requests";
import type { Workspace } from "./workspace";

export function serveChecklist(connection: Connection, workspace: Workspace): void {
  const history = new History();
  // Keys are pressed faster than files are written, and must count in their order.
  let queue: Promise<unknown> = Promise.resolve();

  answer(connection, "rubricate/view", ({ folder }) => viewOf(folder, workspace, history));
  answer(connection, "rubricate/students", ({ folder }) =>
    refusable(() => listStudents(classAt(findClass(folder), workspace))),
  );
  answer(connection, "rubricate/mark", (request) => {
    const outcome = queue.then(() => refusable(() => mark(request, workspace, history)));
    queue = outcome.catch(() => undefined);
    return outcome;
  });
}

function classAt(root: string, workspace: Workspace): OpenClass {
  return {
    root,
    rubric: usableRubric(workspace.savedRubric(join(root, RUBRIC_NAME))),
    parser: workspace.parser,
  };
}

function versionOf({ work, rubric }: StudentWork): string {
  return `${work.hash}/${rubric.hash}`;
}

function viewOf(folder: string, workspace: Workspace, history: History): View {
  const rubricPath = findRubric(folder);
  if (rubricPath === undefined) return { kind: "none" };
  const seat = seatAt(folder);
  const { rubric, problems } = seat ? workspace.savedRubric(rubricPath) : workspace.editedRubric(rubricPath);
  if (!rubric) return { kind: "broken-rubric", rubricPath, problems };
  const { parser, overlay } = workspace;
  const heading = { title: rubric.title, rubricPath };

  if (!seat) {
    const submission = submissionAt(folder);
    const checked = checkFiles(parser, submission, rubric, { overlay });
    if (checked.length === 0 && studentsOf(dirname(rubricPath)).length > 0)
      return { kind: "class", ...heading };
    const forecast = forecastOf(
      rubric,
      checked.filter(({ marked }) => marked),
      answersIn(submission, rubric),
    );
    return {
      kind: "preview",
      ...heading,
      folder,
      files: fileNotes({ ...submission, files: checked }, checked),
      ...forecast,
    };
  }
  const student = checkStudent({ root: seat.root, rubric, parser }, seat.student);
  return {
    kind: "marking",
    ...heading,
    ...markOf(student),
    folder: submissionFolder(seat),
    target: { ...seat, version: versionOf(student) },
    guide: loadMarkerGuide(rubricPath, rubric),
    hasLateRule: rubric.late !== undefined,
    canUndo: history.can("undo", seat),
    canRedo: history.can("redo", seat),
  };
}

async function mark(
  { target, edit, marker }: ParamsOf<"rubricate/mark">,
  workspace: Workspace,
  history: History,
) {
  const group = classAt(target.root, workspace);
  const student = checkStudent(group, findStudent(group, target.student));
  const onlyComments = typeof edit !== "string" && edit.every(({ type }) => type === "comment");
  if (versionOf(student) !== target.version && !onlyComments) {
    throw new Refusal("Not saved: the files or the rubric changed just now. Look again, then repeat it.");
  }
  if (typeof edit === "string")
    await history.step(edit, student.seat, (earlier) => takeBack(student, earlier, marker));
  else history.record(student.seat, await recordActions(student, edit, marker));
  workspace.changed();
  return { saved: true } as const;
}

async function listStudents(group: OpenClass) {
  const students: StudentSummary[] = [];
  for (const student of studentsOf(group.root)) {
    const { id, name, state, total, max, files } = markOf(checkStudent(group, student));
    const mainFile = (files.find(({ marked }) => marked) ?? files[0])?.path ?? null;
    students.push({
      id,
      name,
      state,
      total,
      max,
      mainFile,
      folder: submissionFolder({ root: group.root, student }),
    });
    await breathe();
  }
  return { students };
}
