import type { Cell } from "../../table/table";
import type { Gradebook } from "./index";
import { cellAt, type GradeColumn, type Row } from "./layout";

/** The gradebook with these grades, by roster id, and without anyone else's row. */
export function uploadRows(
  { layout, header, headings, rows }: Gradebook,
  column: GradeColumn,
  grades: ReadonlyMap<string, Cell>,
): Cell[][] {
  const kept = (layout.upload?.(column.index) ?? [...header.keys()]).filter((index) => index !== undefined);
  const { id, username, fullName, firstName, lastName } = layout.identity;
  const copied = (row: Row, index: number): Cell => {
    const cell = cellAt(row, index);
    if (index === id || index === username) return cell.trim();
    // No LMS matches on the name, so it is safe to guard.
    return [fullName, firstName, lastName].includes(index) ? { text: cell } : cell;
  };
  const people = [...rows].flatMap(([person, row]) => {
    const grade = grades.get(person);
    return grade === undefined
      ? []
      : [kept.map((index) => (index === column.index ? grade : copied(row, index)))];
  });
  return [...[header, ...headings].map((row) => kept.map((index) => cellAt(row, index))), ...people];
}

/** A comma if the gradebook's own numbers have one. "1,000" is no evidence. */
export function decimalMarkOf({ header, headings, rows }: Gradebook): "." | "," {
  const maxima = header.flatMap((title) => /(?:MaxPoints|Weight|Pts): ?([\d.,]+)/i.exec(title)?.[1] ?? []);
  const cells = [...maxima, ...headings.flat(), ...[...rows.values()].flat()];
  const count = (pattern: RegExp) => cells.filter((cell) => pattern.test(cell.trim())).length;
  return count(/^-?\d+,(\d\d?|\d{4,})$/) > count(/^-?\d+\.(\d\d?|\d{4,})$/) ? "," : ".";
}
