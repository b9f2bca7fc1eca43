import { rmSync } from "node:fs";
import { handMadeRecord } from "../core/lms/enrolment";
import type { RosterIndex } from "../core/lms/matching-evidence";
import type { RosterEntry, StudentRecord } from "../core/lms/records";
import { applyChanges, change, decisionOn, sameValue } from "../core/marking/decisions";
import { isPython } from "../core/rubric/marked-files";
import { marksPath, recordPath, recordsFolder, submissionFolder, type Seat } from "../storage/class-folder";
import { isFile, isFolder } from "../storage/disk";
import { readRecord, writeRecord } from "../storage/lms-records";
import { readableMarks, readMarks, updateMarks } from "../storage/marks-store";
import { jsonStemsIn, readRoll } from "../storage/roll";
import { readText } from "../storage/submission-files";
import { submissionOf } from "./submission";

/** Every record, and one for each folder that has none. A damaged record is refused: its row could be given away. */
export function readRecords(root: string): StudentRecord[] {
  const stored = jsonStemsIn(recordsFolder(root)).flatMap((student) => readRecord({ root, student }) ?? []);
  const recorded = new Set(stored.map(({ id }) => id.normalize()));
  const handMade = readRoll(root).students.filter(
    (student) => !recorded.has(student.normalize()) && isFolder(submissionFolder({ root, student })),
  );
  return [...stored, ...handMade.map(handMadeRecord)];
}

/** Leaves the file alone if it would not change, so that git and sync tools see nothing. */
export function saveRecord(root: string, record: StudentRecord): void {
  const stored = readRecord({ root, student: record.id });
  if (!stored || canonical(stored) !== canonical(record)) writeRecord(root, record);
}

function canonical(record: StudentRecord): string {
  return JSON.stringify(record, (_, value: unknown) =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

/** Removes the placeholder of someone who has left the gradebook, unless anything is held under its id. */
export function dropIfBlank(root: string, { id, source, roster }: StudentRecord): void {
  const seat = { root, student: id };
  if (source || roster || isFile(marksPath(seat)) || isFolder(submissionFolder(seat))) return;
  rmSync(recordPath(seat), { force: true });
}

/** Why a placeholder cannot give up its row to other work. */
export function obstacleIn(seat: Seat): string | undefined {
  if (submissionOf(seat).files.length > 0) return `${seat.student} holds that row and has files of their own`;
  const marks = readMarks(seat);
  if ("error" in marks) return `the marks of ${seat.student}, who holds that row, cannot be read`;
  const outcome = decisionOn(marks.decisions, "outcome")?.value;
  if (outcome === undefined) return undefined;
  return `${seat.student} holds that row and ${outcome === "zero" ? "was given zero" : "was excused"}: reopen that first`;
}

/** An extension belongs to the row's person, so it follows the row from one submitter to the next. Says what it did. */
export async function moveExtensions(
  root: string,
  before: readonly StudentRecord[],
  after: readonly StudentRecord[],
): Promise<string[]> {
  const holders = new Map(before.map(({ id, sameAs }) => [id, sameAs]));
  const moves = after.flatMap(({ id, sameAs: to }) => {
    const from = holders.get(id);
    const extension = from === to ? undefined : extensionOf({ root, student: id });
    return extension ? [{ id, from, to, ...extension }] : [];
  });
  const notes: string[] = [];
  const record = (student: string, time: string | null, by: string) =>
    updateMarks({ root, student }, (decisions) =>
      applyChanges(decisions, [change("extension", "", time)], { by, at: new Date().toISOString() }, ""),
    );
  for (const { id, from, value, by } of moves) {
    if (from === undefined || !sameValue(extensionOf({ root, student: from })?.value, value)) continue;
    await record(from, null, by);
    notes.push(`${from}: the extension to ${value} stays with ${id}`);
  }
  for (const { id, to, value, by } of moves) {
    if (to === undefined) continue;
    const own = extensionOf({ root, student: to })?.value;
    if (own === undefined) await record(to, value, by);
    notes.push(
      own === undefined || own === value
        ? `${to}: takes over the extension to ${value} from ${id}`
        : `${to}: keeps their extension to ${own}, though ${id} had one to ${value}`,
    );
  }
  return [...notes, ...strandedExtensions(root, before, after)];
}

/** One that was given under the work's own id may have been meant for the row's person, or for whoever sent the work. */
function strandedExtensions(
  root: string,
  before: readonly StudentRecord[],
  after: readonly StudentRecord[],
): string[] {
  const rows = new Map(before.map(({ id, roster }) => [id, roster?.id]));
  return after.flatMap(({ id, source, roster }) => {
    const had = rows.get(id);
    const marks =
      source && had !== undefined && had !== roster?.id ? readMarks({ root, student: id }) : undefined;
    const time = marks && "decisions" in marks ? decisionOn(marks.decisions, "extension")?.value : undefined;
    return time === undefined
      ? []
      : `${id}: still has an extension to ${time}, given while they were matched to ${had ?? ""}`;
  });
}

function extensionOf(seat: Seat) {
  return decisionOn(readableMarks(seat).decisions, "extension");
}

/** The rows whose student numbers the student's programs give. */
export function rowsInHeaders(seat: Seat, index: RosterIndex): RosterEntry[] {
  const programs = submissionOf(seat).files.filter(({ path }) => isPython(path));
  return [...new Set(programs.flatMap((file) => index.namedInHeader(readText(file) ?? "")))];
}
