import { cellAt, columnFinder, commonIdentity, numberIn, type Recogniser, type Row } from "./layout";

const ASSIGNMENT = /^(.+)\((\d+)\)$/;
const POINTS_ROW = /^Points Possible$/i;
const POSTING_POLICY = /^((Manual|Automatic) Posting|Muted)/i;
const TEST_STUDENT = /^(Student, Test|Test Student)$/i;

export const canvas: Recogniser = (header, body) => {
  const find = columnFinder(header);
  const { firstName, lastName, section } = commonIdentity(header);
  const [id, fullName] = [find("ID"), find("Student", "Student Name")];
  const [studentNumber, username] = [find("SIS User ID"), find("SIS Login ID")];
  const isPointsRow = (row: Row) => row.some((cell) => POINTS_ROW.test(cell));
  const pointsRow = body.slice(0, 3).find(isPointsRow);
  const names = fullName === undefined ? [lastName, firstName] : [fullName];

  const columns = header.flatMap((title, index) => {
    const [, name, key] = ASSIGNMENT.exec(title) ?? [];
    const points = cellAt(pointsRow, index);
    if (name === undefined || key === undefined || /read.only/i.test(points)) return [];
    return { index, header: title, name: name.trim(), key, max: numberIn(points) };
  });
  const hasOwnParts = (studentNumber ?? username ?? pointsRow) !== undefined;
  const hasShape = fullName !== undefined && section !== undefined && columns.length > 0;
  if (id === undefined || !(hasOwnParts || hasShape)) return undefined;

  // Canvas finds these by position, whatever order a spreadsheet has left them in.
  const leading = [...names, id, studentNumber, username, find("Integration ID"), find("Root Account")];
  const nameIn = (row: Row) => names.map((column) => cellAt(row, column)).join(", ");
  return {
    lms: "canvas",
    identity: { id, fullName, firstName, lastName, username, studentNumber, section },
    columns,
    upload: (grade) => [...leading, section, grade],
    isHeading: (row) =>
      cellAt(row, id) === "" && (isPointsRow(row) || row.some((cell) => POSTING_POLICY.test(cell))),
    isDummy: (row) => TEST_STUDENT.test(nameIn(row)) && cellAt(row, studentNumber) === "",
    excused: "EX",
  };
};
