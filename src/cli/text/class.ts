import type { MarkingState } from "../../core/marking/progress";
import type { StudentMark } from "../../core/marking/student-mark";
import { counted } from "../../core/text/wording";
import type { OpenClass } from "../../workflows/class";
import { colour, plain } from "../output";
import { table } from "./layout";

const PAINTS: Record<MarkingState, (text: string) => string> = {
  done: colour.green,
  "in-progress": colour.cyan,
  unmarked: String,
  stale: colour.yellow,
  unreadable: colour.red,
  missing: colour.dim,
  excused: colour.dim,
};

export function stateText(state: MarkingState): string {
  return PAINTS[state](state);
}

export function classText(
  { rubric, students, hasRoster }: OpenClass,
  marks: readonly StudentMark[],
): string[] {
  const title = colour.bold(plain(rubric.title));
  if (students.length === 0) {
    return [
      title,
      "No submissions yet. Run rubricate import, or put each student's files in submissions/<student>/.",
    ];
  }
  const tally = Object.keys(PAINTS)
    .map((state) => ({ state, count: marks.filter((mark) => mark.state === state).length }))
    .filter(({ count }) => count > 0)
    .map(({ state, count }) => `${count} ${state}`);
  const hasSections = marks.some(({ section }) => section !== undefined);
  const heading = ["Student", ...(hasSections ? ["Section"] : []), "State", "Mark", ""].map((cell) =>
    colour.dim(cell),
  );
  const rows = marks.map((mark) => [
    plain(mark.id),
    ...(hasSections ? [plain(mark.section ?? "")] : []),
    stateText(mark.state),
    mark.total === null ? "" : `${mark.total} / ${mark.max}`,
    plain(notesOn(mark, hasRoster).join("; ")),
  ]);
  return [
    title,
    "",
    ...table([heading, ...rows], [heading.length - 2]),
    "",
    `${counted(marks.length, "student")}${tally.length > 0 ? ": " : ""}${tally.join(", ")}.`,
    ...(marks.some(({ moved }) => moved) ? ["To approve the changed grades: rubricate approve"] : []),
    ...(marks.some(({ combinable }) => combinable)
      ? ["To combine marks that are in two versions: rubricate merge"]
      : []),
  ];
}

function notesOn({ state, note, total, score, files, matched }: StudentMark, hasRoster: boolean): string[] {
  const left =
    state === "in-progress" &&
    score &&
    (score.open.length > 0 ? `${score.open.length} left` : "ready for Done");
  const unchecked = files
    .filter(({ error }) => error !== null)
    .map(({ path }) => `${path} could not be checked`);
  const unmatched = hasRoster && !matched && "not matched to the gradebook";
  return [total !== null && score?.grade, unmatched, note, left, ...unchecked].filter(
    (part) => typeof part === "string",
  );
}
