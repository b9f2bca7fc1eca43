import { Refusal } from "../../refusal";
import type { RosterEntry } from "../records";
import { cellAt, type Layout, type Row } from "./layout";

export interface NumberedRow {
  /** As a spreadsheet counts. */
  readonly number: number;
  readonly cells: Row;
}

/** What a spreadsheet makes of a long number: 1.23E+07, 12,345,678 or 12345678.0. */
const DAMAGED_NUMBER = /^(\d+([.,]\d+)?E[+-]\d+|\d+[.,]\d+E\d+|\d{1,3}([,. ']\d{3})+|\d+[.,]0+)$/i;
const SPREADSHEET_ERROR = /^#(REF!|VALUE!|NAME\?|N\/A|NUM!|#+)$/;
const SUMMARY = /^((grand|class) )?(totals?|sum|average|mean|median|count):?$/i;
/** Several words, or a line of dashes. */
const REMARK = / |^[^\p{L}\p{N}]+$/u;
const REDO = "Download the gradebook again, and import it without saving it from a spreadsheet.";

/** Everyone in the rows under the header, by their id. */
export function peopleIn(
  layout: Layout,
  header: Row,
  body: readonly NumberedRow[],
): Map<string, { entry: RosterEntry; row: number }> {
  const people = new Map<string, { entry: RosterEntry; row: number }>();
  for (const row of body) {
    if (isNobody(layout, header, row.cells)) continue;
    checkShape(layout, header, row);
    const entry = entryIn(layout, row);
    const twin = people.get(entry.id);
    if (twin) {
      throw new Refusal(
        `Rows ${twin.row} and ${row.number} of the gradebook have the same id, "${entry.id}". Remove or correct one.`,
      );
    }
    people.set(entry.id, { entry, row: row.number });
  }
  return people;
}

/** Besides the LMS's own rows, people add notes, sums and second copies of the header. */
function isNobody({ identity, isHeading, isDummy }: Layout, header: Row, cells: Row): boolean {
  if (isHeading?.(cells) || isDummy?.(cells)) return true;
  const [id, filled] = [cellAt(cells, identity.id), cells.filter(Boolean)];
  const [first = ""] = filled;
  if (id === cellAt(header, identity.id)) return true;
  if (filled.length === 1 && REMARK.test(first) && (header.length > 2 || id !== "")) return true;
  const { fullName, firstName, lastName, username } = identity;
  const who = [identity.id, fullName, firstName, lastName, username].filter((column) =>
    cellAt(cells, column),
  );
  return who.length === 0 || (new Set(who).size === 1 && SUMMARY.test(cellAt(cells, who[0])));
}

/** A stray separator or quotation mark would put one person's cells in another's place. */
function checkShape({ identity }: Layout, header: Row, { number, cells }: NumberedRow): void {
  if (cells.slice(header.length).some(Boolean)) {
    throw new Refusal(
      `Row ${number} of the gradebook has more cells than the header. A cell that holds the separator needs quotation marks.`,
    );
  }
  if (Object.values(identity).some((column: number | undefined) => cellAt(cells, column).includes("\n")))
    throw new Refusal(
      `Row ${number} of the gradebook has a line break in a name or id. Check its quotation marks.`,
    );
}

function entryIn({ identity, bareId = String }: Layout, { number, cells }: NumberedRow): RosterEntry {
  const text = (column: number | undefined) => cellAt(cells, column) || undefined;
  const idAt = (column: number | undefined) => {
    const cell = cellAt(cells, column);
    if (DAMAGED_NUMBER.test(bareId(cell)) || SPREADSHEET_ERROR.test(cell))
      throw new Refusal(
        `Row ${number} of the gradebook has the id "${cell}", which a spreadsheet has damaged. ${REDO}`,
      );
    return bareId(cell) || undefined;
  };
  const username = idAt(identity.username);
  const id = idAt(identity.id) ?? username;
  if (id === undefined)
    throw new Refusal(`Row ${number} of the gradebook has no id. Fill it in, or remove the row.`);
  const parts = [text(identity.firstName), text(identity.lastName)].filter(Boolean).join(" ");
  const full = givenNameFirst(cellAt(cells, identity.fullName));
  return {
    id,
    name: full || parts || (username ?? cellAt(cells, identity.id)),
    username,
    studentNumber: idAt(identity.studentNumber),
    section: text(identity.section),
  };
}

function givenNameFirst(name: string): string {
  const [family = "", given, ...rest] = name.split(",").map((part) => part.trim());
  return [given, family, ...rest].filter(Boolean).join(" ");
}
