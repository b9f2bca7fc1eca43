import type { StudentMark } from "../../marking/student-mark";
import { decimal } from "../../points";
import type { Rubric } from "../../rubric/rubric";
import { contentOf } from "../../table/table";
import { counted } from "../../text/wording";
import { labelOf, type Grade } from "./grades";
import type { Gradebook } from "./index";
import { cellAt, numberIn, type GradeColumn } from "./layout";

/** What an LMS writes where there is no grade. */
const UNGRADED = /^(?:-?|needs grading|in progress)$/i;

/** What to know before uploading these grades. */
export function warningsAbout(
  { lms }: Gradebook,
  { max, lettered }: GradeColumn,
  rubric: Rubric,
  grades: readonly Grade[],
): string[] {
  const warnings: string[] = [];
  const hasTable = rubric.grades.length > 0;
  if (lettered && !hasTable)
    warnings.push(
      "The column holds letters or text, but the rubric has no grade table, so totals were written.",
    );
  if (max && !max.eq(rubric.max) && !(lettered && hasTable)) {
    warnings.push(
      `The column is out of ${decimal(max)}, but the rubric is out of ${decimal(rubric.max)}. Totals were not scaled.`,
    );
  }
  for (const { entry, value } of grades) {
    if (typeof value === "string" || !("number" in value) || !max?.lt(value.number)) continue;
    const effect = lms === "d2l" ? " D2L caps it, unless the item may exceed its maximum." : "";
    warnings.push(
      `${labelOf(entry)} has ${value.number}, over the column's maximum of ${decimal(max)}.${effect}`,
    );
  }
  for (const { entry, mark } of rubric.late ? grades : []) {
    if (mark.flaggedLate && mark.total !== null && !mark.score?.submittedAt)
      warnings.push(`${labelOf(entry)} was late, says the LMS, but has no time for the late rule to use.`);
  }
  if (lms === "d2l")
    warnings.push("D2L publishes grades as soon as they are imported, so upload the feedback first.");
  return warnings;
}

/** Someone who seems to have handed in nothing may own work that is not matched yet. */
export function doubtfulZeros(grades: readonly Grade[], marks: readonly StudentMark[]): string[] {
  const unmatched = marks.filter(({ rosterId, files }) => rosterId === undefined && files.length > 0);
  if (unmatched.length === 0) return [];
  const work = counted(unmatched.length, "unmatched submission");
  return grades
    .filter(({ mark }) => mark.total !== null && mark.files.length === 0)
    .map(({ entry }) => `${labelOf(entry)} gets zero for handing in nothing, but ${work} could be theirs.`);
}

/** Different grades that the gradebook already held, which may have been entered by hand. */
export function replacedGrades(
  { rows }: Gradebook,
  { index }: GradeColumn,
  grades: readonly Grade[],
): string[] {
  return grades.flatMap(({ entry, value }) => {
    const [old, now] = [cellAt(rows.get(entry.id), index).trim(), contentOf(value)];
    const number = numberIn(old);
    const isSame = (number ? decimal(number) : old) === now;
    return isSame || UNGRADED.test(old) ? [] : `${labelOf(entry)}: was ${old}, now ${now}`;
  });
}
