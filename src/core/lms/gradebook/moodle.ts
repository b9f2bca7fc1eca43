import { cellAt, columnFinder, numberIn, type Recogniser, type Row } from "./layout";

/** "Participant 771204", in any language. */
const PARTICIPANT = /^(\p{L}[\p{L}\p{M}/()·. -]{1,30})(\d+)$/u;
const FEWEST_COLUMNS = 5;

/** Moodle's grading worksheet. Its titles are in the user's language, so its shape counts too. */
export const moodle: Recogniser = (header, body) => {
  const find = columnFinder(header);
  const rows = body.filter((row) => row.filter(Boolean).length > 1);
  const id = find("Identifier") ?? participantColumn(header, rows);
  const word = wordIn(rows, id);
  if (id === undefined || word === undefined) return undefined;

  const [titled, scale] = [find("Grade"), find("Scale")];
  const isEnglish =
    find("Identifier") !== undefined && (find("Maximum Grade", "Status") ?? scale) !== undefined;
  const max = isEnglish ? find("Maximum Grade") : maximumColumn(header, rows);
  if (!isEnglish && (max === undefined || find("Name", "Student Name") !== undefined)) return undefined;
  const index = isEnglish || max === undefined ? titled : max - 1;
  // The name follows the identifier. When marking is blind, only the status stands before the grade.
  const byPosition = !isEnglish && index !== undefined && index > id + 2 ? id + 1 : undefined;
  const maxima = rows.map((row) => numberIn(cellAt(row, max)));
  const title = cellAt(header, index);
  const column = { header: title, name: title, key: "grade", lettered: scale !== undefined };
  return {
    lms: "moodle",
    identity: {
      id,
      fullName: find("Full name", "Nom complet", "Vollständiger Name", "Nombre completo") ?? byPosition,
      username: find("Username"),
      studentNumber: find("ID number"),
      section: find("Group", "Groupe", "Gruppe", "Grupo"),
    },
    columns: index === undefined ? [] : [{ ...column, index, max: maxima.find(Boolean) }],
    bareId(cell) {
      const [, own, number] = PARTICIPANT.exec(cell) ?? [];
      return own?.toLowerCase() === word.toLowerCase() && number ? number : cell;
    },
  };
};

/** The language's word for "Participant". A short run of Latin letters before digits is only a username. */
function wordIn(rows: readonly Row[], column: number | undefined): string | undefined {
  const first = rows.find((row) => PARTICIPANT.test(cellAt(row, column)));
  const word = PARTICIPANT.exec(cellAt(first, column))?.[1] ?? "";
  return /^[a-z.-]{0,6}$/i.test(word) ? undefined : word;
}

function participantColumn(header: Row, rows: readonly Row[]): number | undefined {
  if (header.length < FEWEST_COLUMNS) return undefined;
  const index = header.findIndex((title, column) => {
    const word = wordIn(rows, column);
    if (word === undefined || title === "" || PARTICIPANT.test(title)) return false;
    return rows.every((row) => PARTICIPANT.exec(cellAt(row, column))?.[1] === word);
  });
  return index < 0 ? undefined : index;
}

/** The same number in every row, straight after a column of grades and blanks, and before Moodle's dates. */
function maximumColumn(header: Row, rows: readonly Row[]): number | undefined {
  const isGrade = (cell: string) => cell === "" || numberIn(cell) !== undefined;
  const index = header.findLastIndex((_, column) => {
    const max = cellAt(rows[0], column);
    if (column < 2 || column === header.length - 1 || !numberIn(max)) return false;
    return rows.every((row) => cellAt(row, column) === max && isGrade(cellAt(row, column - 1)));
  });
  return index < 0 ? undefined : index;
}
