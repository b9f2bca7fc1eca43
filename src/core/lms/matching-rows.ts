import { isSubmitter, linked, unlinked } from "./matching";
import type { RosterIndex } from "./matching-evidence";
import { RECORD_FORMAT, type RosterEntry, type StudentRecord } from "./records";
import { idForRow, idGiver } from "./student-ids";

/** A record after a new gradebook has replaced the `old`: it keeps its row, or remembers the one it lost. */
export function followRow(
  record: StudentRecord,
  index: RosterIndex,
  old: RosterIndex | undefined,
): StudentRecord {
  const { roster: link, lostRow } = record;
  if (link) {
    const was = old?.row(link.id);
    const row = was && old ? successorOf(was, old, index) : index.row(link.id);
    return row
      ? linked(record, row, link.matchedBy)
      : { ...unlinked(record), lostRow: { name: record.name, link } };
  }
  const row = index.row(lostRow?.link.id);
  return row && row.name === lostRow?.name ? linked(record, row, lostRow.link.matchedBy) : record;
}

/** The same person's row. An export with other columns, or from another LMS, knows them by another id. */
function successorOf(row: RosterEntry, old: RosterIndex, index: RosterIndex): RosterEntry | undefined {
  const same = old.roster.lms === index.roster.lms ? index.row(row.id) : undefined;
  const [only, ...others] = new Set(old.handlesOf(row).flatMap((handle) => index.withHandle(handle)));
  return same ?? (others.length === 0 ? only : undefined);
}

/** By row, the records that stand in for people who had handed in nothing. */
export function placeholdersOf(records: readonly StudentRecord[]): Map<string, StudentRecord> {
  return new Map(
    records.flatMap((record) => (!record.source && record.roster ? [[record.roster.id, record]] : [])),
  );
}

/** By row, the id of the submitter who holds it. */
export function holdersOf(records: readonly StudentRecord[]): Map<string, string> {
  return new Map(records.filter(isSubmitter).flatMap(({ id, roster }) => (roster ? [[roster.id, id]] : [])));
}

/** The records, with exactly one listed for each row: its submitter's, or else a placeholder. */
export function withPlaceholders(
  records: readonly StudentRecord[],
  rows: readonly RosterEntry[],
): StudentRecord[] {
  const [holders, placeholders] = [holdersOf(records), placeholdersOf(records)];
  const giveId = idGiver(records.map(({ id }) => id));
  const added = rows
    .filter(({ id }) => !holders.has(id) && !placeholders.has(id))
    .map((row) => {
      const id = giveId(idForRow(row), row.id);
      return linked<StudentRecord>({ format: RECORD_FORMAT, id, name: id, earlier: [] }, row, "roster");
    });
  const kept = records.map((record) =>
    !record.source && record.roster ? { ...record, sameAs: holders.get(record.roster.id) } : record,
  );
  return [...kept, ...added];
}
