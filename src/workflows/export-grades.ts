import { basename, extname } from "node:path";
import { chooseColumn } from "../core/lms/gradebook/choose-column";
import { gradesFor, labelOf, type Grade, type Omission } from "../core/lms/gradebook/grades";
import { changesSince, exportOf, historyOf } from "../core/lms/gradebook/history";
import { readGradebook, type Gradebook } from "../core/lms/gradebook/index";
import { decimalMarkOf, uploadRows } from "../core/lms/gradebook/upload";
import { doubtfulZeros, replacedGrades, warningsAbout } from "../core/lms/gradebook/warnings";
import { sectionFilter } from "../core/lms/sections";
import { Refusal } from "../core/refusal";
import { contentOf, PLAIN_CSV, type Table } from "../core/table/table";
import { counted } from "../core/text/wording";
import type { Account } from "../protocol/class";
import { lmsPath } from "../storage/class-folder";
import { causeOf } from "../storage/disk";
import { checkExportPath, writeExport } from "../storage/export-file";
import { addExport, readExports } from "../storage/export-history";
import { readRoster } from "../storage/lms-records";
import { isWorkbookName, readTableFile, tableBytes } from "../storage/table-file";
import type { OpenClass } from "./class";
import { gradesOfClass } from "./class-grades";
import type { Task } from "./task";

const MOST_REASONS = 10;

interface GradesOptions {
  readonly out: string;
  readonly column?: string;
  readonly sections?: readonly string[];
}

/** Fills in the class's gradebook. If someone must choose the column, nothing is written and the headers come back. */
export async function exportGrades(
  group: OpenClass,
  { out, column: asked, sections }: GradesOptions,
  task: Task,
): Promise<Account | { columns: string[] }> {
  const { root, rubric } = group;
  checkExportPath(root, out);
  const { table, book } = await storedGradebook(root);
  const isWanted = sectionFilter(book.entries, sections);
  const { exports, faults } = readExports(root);
  const history = historyOf(exports);
  const column = chooseColumn(book.layout.columns, asked, history?.column);
  if (!column) return { columns: book.layout.columns.map(({ header }) => header) };

  const marks = await gradesOfClass(group, task);
  const { grades, omissions } = gradesFor(book, column, marks, isWanted);
  const others = new Set(book.entries.filter((entry) => !isWanted(entry)).map(({ id }) => id));
  const changes = changesSince(history, column.key, grades, (id) => !others.has(id));
  if (grades.length === 0) throw nobodyToExport(omissions);
  const rows = uploadRows(book, column, new Map(grades.map(({ entry, value }) => [entry.id, value])));
  writeExport(out, await tableBytes(out, rows, table.dialect ?? PLAIN_CSV, decimalMarkOf(book)));
  const unrecorded = recordExport(root, column.key, grades);

  const warnings = [
    ...doubtfulZeros(grades, marks),
    ...warningsAbout(book, column, rubric, grades),
    ...formatNotes(table, out),
    ...faults.map((fault) => `An earlier export was not compared with this one: ${fault}`),
    ...unrecorded,
  ];
  return {
    summary: `Wrote ${counted(grades.length, "grade")} to ${basename(out)}, under "${column.name}"; ${omissions.length} left out.`,
    parts: [
      { title: "Written", lines: grades.map(({ entry, value }) => `${labelOf(entry)}: ${contentOf(value)}`) },
      ...[
        { title: "Left out", lines: omissions.map(reason) },
        { title: "Changed since the last export", lines: changes.changed },
        { title: "Exported before, but left out now", lines: changes.withdrawn },
        { title: "Replaces another grade in the gradebook", lines: replacedGrades(book, column, grades) },
        { title: "Before you upload", lines: warnings },
      ].map((part) => ({ ...part, needsAttention: true })),
    ],
  };
}

/** An LMS takes back the kind of text file that it gave. */
export function gradesFileName({ root }: OpenClass): string {
  try {
    const ending = extname(readRoster(root)?.gradebook ?? "").toLowerCase();
    if ([".tsv", ".txt", ".xls"].includes(ending)) return `grades${ending}`;
  } catch (error) {
    // The export itself will say what is wrong with the roster.
    if (!(error instanceof Refusal)) throw error;
  }
  return "grades.csv";
}

async function storedGradebook(root: string): Promise<{ table: Table; book: Gradebook }> {
  const roster = readRoster(root);
  if (!roster) {
    throw new Refusal(
      "This class has no gradebook to fill in. Import the LMS's grade export as the gradebook first, or export the sheet.",
    );
  }
  const table = await readTableFile(lmsPath(root, roster.gradebook));
  const book = readGradebook(table);
  if (book.layout.columns.length > 0) return { table, book };
  throw new Refusal(
    book.lms === "folders"
      ? "The class list has no column for grades. Add one called Grade and import the list again, or export the sheet."
      : "The gradebook has no column that takes grades. Download it again with this assignment in it, and import that.",
  );
}

const reason = ({ who, why }: Omission) => `${who}: ${why}`;

function nobodyToExport(omissions: readonly Omission[]): Refusal {
  const more = omissions.length - MOST_REASONS;
  const lines = [...omissions.slice(0, MOST_REASONS).map(reason), ...(more > 0 ? [`and ${more} more`] : [])];
  return new Refusal(
    ["Nobody is both done and matched to the gradebook, so nothing was written.", ...lines].join("\n  "),
  );
}

/** The file has been written by now, so a failure here is a warning. */
function recordExport(root: string, column: string, grades: readonly Grade[]): string[] {
  try {
    addExport(root, exportOf(column, grades));
    return [];
  } catch (error) {
    return [
      `This export could not be recorded, so the next one cannot be compared with it (${causeOf(error)}).`,
    ];
  }
}

function formatNotes({ dialect }: Table, out: string): string[] {
  if (isWorkbookName(out))
    return [
      "This is an .xlsx workbook, and an LMS's import expects text. For uploading, export to a .csv file.",
    ];
  return dialect
    ? []
    : ["The gradebook was an .xlsx workbook. The grades are comma-separated text, in UTF-8."];
}
