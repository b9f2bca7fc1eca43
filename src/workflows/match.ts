import { handMadeRecord, matchRecords } from "../core/lms/enrolment";
import { isSubmitter, linked, rowText, unlinked, type SubmitterRecord } from "../core/lms/matching";
import { RosterIndex } from "../core/lms/matching-evidence";
import { holdersOf, placeholdersOf, withPlaceholders } from "../core/lms/matching-rows";
import type { RosterEntry, StudentRecord } from "../core/lms/records";
import { Refusal } from "../core/refusal";
import { spellingAmong } from "../core/text/spellings";
import { counted, listed } from "../core/text/wording";
import type { Account, RosterChoice } from "../protocol/class";
import { readRoster } from "../storage/lms-records";
import { whileEnrolling } from "../storage/staging";
import type { OpenClass } from "./class";
import { conflictedRecords, obstacleIn, readRecords, rowsInHeaders, saveRecord } from "./class-records";
import { moveExtensions } from "./row-extensions";

/** Every row, the likely ones first. `takenBy` is another submitter who holds it. */
export function rosterChoices({ root }: OpenClass, student: string): RosterChoice[] {
  const [index, records] = [rosterOf(root), readRecords(root)];
  const { source, id: own } = submitterIn(records, student);
  const inHeaders = rowsInHeaders({ root, student }, index);
  const likely = new Set(index.likelyFor(source, inHeaders));
  const holders = holdersOf(records.filter(({ id }) => id !== own));
  return [...new Set([...likely, ...index.roster.entries])].map((row) => ({
    ...row,
    likely: likely.has(row),
    inHeader: inHeaders.includes(row),
    takenBy: holders.get(row.id),
  }));
}

export function hasUnmatched({ root }: OpenClass): boolean {
  return readRecords(root, conflictedRecords(root)).some(isUnmatched);
}

function isUnmatched({ source, roster }: StudentRecord): boolean {
  return source !== undefined && roster === undefined;
}

/** Who has no row, and why. */
export function listUnmatched({ root }: OpenClass): Account {
  const records = readRecords(root);
  const { unmatched } = matchRecords(records, rosterOf(root), (student) => obstacleIn({ root, student }));
  const lines = records
    .filter(isUnmatched)
    .map(({ id }) => `${id}: ${unmatched.get(id) ?? "not looked for since the last import"}`);
  return {
    summary:
      lines.length === 0
        ? "Everyone is matched."
        : `${counted(lines.length, "student is", "students are")} unmatched.`,
    parts: [{ title: "Unmatched", lines, needsAttention: true }],
  };
}

/** `rosterId` may also be the row's username or student number. */
export function matchStudent({ root }: OpenClass, student: string, rosterId: string): Promise<Account> {
  return whileEnrolling(root, async () => {
    const [index, records] = [rosterOf(root), readRecords(root)];
    const record = submitterIn(records, student);
    const row = findRow(index, rosterId);
    const holder = holdersOf(records.filter((other) => other !== record)).get(row.id);
    if (holder !== undefined)
      throw new Refusal(`${rowText(row)} is already matched to ${holder}. Unmatch them first.`);
    const placeholder = record.roster?.id === row.id ? undefined : placeholdersOf(records).get(row.id);
    const obstacle = placeholder && obstacleIn({ root, student: placeholder.id });
    if (obstacle !== undefined)
      throw new Refusal(`${student} cannot be matched to ${rowText(row)}, as ${obstacle}.`);

    const notes = await replaceRecord(root, records, linked(record, row, "marker"), index);
    const had = index.row(record.roster?.id);
    const inHeader = rowsInHeaders({ root, student }, index);
    if (inHeader.length > 0 && !inHeader.includes(row)) {
      notes.push(`${student}: the file's header gives the number of ${listed(inHeader.map(rowText))}`);
    }
    return accountOf(
      `${student} is ${rowText(row)}${had && had !== row ? `, and no longer ${rowText(had)}` : ""}.`,
      notes,
    );
  });
}

/** Takes a student's row away, and stops import from finding them one. */
export function unmatchStudent({ root }: OpenClass, student: string): Promise<Account> {
  return whileEnrolling(root, async () => {
    const [index, records] = [rosterOf(root), readRecords(root)];
    const record = { ...unlinked(submitterIn(records, student)), lostRow: undefined, keptUnmatched: true };
    const notes = await replaceRecord(root, records, record, index);
    return accountOf(
      `${student} is unmatched, and is left out of the grades until a marker matches them.`,
      notes,
    );
  });
}

function accountOf(summary: string, lines: readonly string[]): Account {
  return { summary, parts: [{ title: "To check", lines, needsAttention: true }] };
}

async function replaceRecord(
  root: string,
  before: readonly StudentRecord[],
  record: SubmitterRecord,
  index: RosterIndex,
): Promise<string[]> {
  const after = withPlaceholders(
    before.map((one) => (one.id === record.id ? record : one)),
    index.roster.entries,
  );
  const notes = await moveExtensions(root, before, after);
  // The record comes last: a merge that was stopped part way takes a match as done once it sees it there.
  for (const one of [...after.filter(({ source }) => !source), record]) saveRecord(root, one);
  return notes;
}

function rosterOf(root: string): RosterIndex {
  const roster = readRoster(root);
  if (!roster) throw new Refusal("This class has no roster to match with. Import the LMS's gradebook first.");
  return new RosterIndex(roster);
}

function submitterIn(records: readonly StudentRecord[], student: string): SubmitterRecord {
  const byId = new Map(records.map((one) => [one.id, one]));
  const record = byId.get(spellingAmong(byId, student) ?? student) ?? handMadeRecord(student);
  if (isSubmitter(record)) return record;
  throw new Refusal(`${student} stands for a row of the gradebook. Match the work that has no row instead.`);
}

function findRow(index: RosterIndex, typed: string): RosterEntry {
  const wanted = typed.trim().replace(/^#/, "");
  const [row, ...others] = index.roster.entries.some(({ id }) => id === wanted)
    ? index.roster.entries.filter(({ id }) => id === wanted)
    : index.withHandle(wanted);
  if (!row) throw new Refusal(`No row of the gradebook has the id, username or student number "${typed}".`);
  if (others.length > 0)
    throw new Refusal(`"${typed}" could be ${listed([row, ...others].map(rowText), "or")}.`);
  return row;
}
