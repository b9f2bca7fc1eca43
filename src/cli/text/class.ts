import type { MarkingState } from "../../core/marking/progress";
import type { StudentMark } from "../../core/marking/student-mark";
import { counted } from "../../core/text/wording";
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

export function classText(title: string, marks: readonly StudentMark[]): string[] {
  if (marks.length === 0) {
    return [
      colour.bold(plain(title)),
      "No submissions yet. Each student's files go in submissions/<student>/.",
    ];
  }
  const tally = Object.keys(PAINTS)
    .map((state) => ({ state, count: marks.filter((mark) => mark.state === state).length }))
    .filter(({ count }) => count > 0)
    .map(({ state, count }) => `${count} ${state}`);
  const heading = ["Student", "State", "Mark", ""].map((cell) => colour.dim(cell));
  return [
    colour.bold(plain(title)),
    "",
    ...table([heading, ...marks.map(row)], [2]),
    "",
    `${counted(marks.length, "student")}: ${tally.join(", ")}.`,
  ];
}

function row({ id, state, note, total, max, score, files }: StudentMark): string[] {
  const left =
    state === "in-progress" &&
    score &&
    (score.open.length > 0 ? `${score.open.length} left` : "ready for Done");
  const unchecked = files
    .filter(({ error }) => error !== null)
    .map(({ path }) => `${path} could not be checked`);
  const notes = [total !== null && score?.grade, note, left, ...unchecked].filter(
    (part) => typeof part === "string",
  );
  return [plain(id), stateText(state), total === null ? "" : `${total} / ${max}`, plain(notes.join("; "))];
}
