import { join } from "node:path";
import type { Decisions } from "../core/marking/decisions";
import { mergeDecisions } from "../core/marking/merge";
import { Refusal } from "../core/refusal";
import { counted } from "../core/text/wording";
import type { Account } from "../protocol/class";
import { marksFolder } from "../storage/class-folder";
import { isFolder } from "../storage/disk";
import { combineMarks, readableMarks, readMarks, updateMarks } from "../storage/marks-store";
import { jsonStemsIn, ownerOfFile } from "../storage/roll";
import type { OpenClass } from "./class";
import { stepThrough, type Task } from "./task";

/** What merging did to one student. */
interface Merged {
  readonly student: string;
  readonly changed?: boolean;
  readonly conflicts?: number;
  readonly skipped?: string;
}

/** Brings in another marker's decisions from their class or `marks` folder, which is only read. */
export async function mergeFolder(group: OpenClass, folder: string, task: Task): Promise<Account> {
  if (!isFolder(folder)) throw new Refusal(`There is no folder ${folder}.`);
  const source = isFolder(marksFolder(folder)) ? marksFolder(folder) : folder;
  const stems = jsonStemsIn(source);
  if (stems.length === 0) throw new Refusal(`There are no marks files in ${folder}.`);

  const merged = await stepThrough(stems, "Merging", task, (stem) => {
    const path = join(source, `${stem}.json`);
    const student = group.students.includes(stem) ? stem : (ownerOfFile(path) ?? stem);
    return attempt(student, async () => {
      if (!group.students.includes(student)) throw new Refusal("There is no such student in this class.");
      const seat = { root: group.root, student };
      const theirs = readableMarks(seat, path).decisions;
      const { before, after } = await updateMarks(seat, (ours) => mergeDecisions(ours, theirs));
      return { changed: after !== before, conflicts: conflictsIn(after) };
    });
  });
  return accountOf(merged);
}

/** Combines what git or a sync tool left in two versions. */
export async function combineVersions(
  group: OpenClass,
  students: readonly string[],
  task: Task,
): Promise<Account> {
  const split = students.filter((student) => {
    const marks = readMarks({ root: group.root, student });
    return group.copies.has(student) || ("error" in marks && marks.conflicted);
  });
  const merged = await stepThrough(split, "Combining", task, (student) =>
    attempt(student, async () => {
      const seat = { root: group.root, student };
      await combineMarks(seat, group.copies.get(student) ?? []);
      return { changed: true, conflicts: conflictsIn(readableMarks(seat).decisions) };
    }),
  );
  return accountOf(merged);
}

async function attempt(student: string, merge: () => Promise<Omit<Merged, "student">>): Promise<Merged> {
  try {
    return { student, ...(await merge()) };
  } catch (error) {
    if (error instanceof Refusal) return { student, skipped: error.message };
    throw error;
  }
}

function conflictsIn(decisions: Decisions): number {
  return Object.values(decisions).filter(({ rivals }) => rivals?.length).length;
}

function accountOf(merged: readonly Merged[]): Account {
  const changed = merged.filter((one) => one.changed).map(({ student }) => student);
  const conflicts = merged.flatMap(({ student, conflicts }) =>
    conflicts ? `${student}: ${counted(conflicts, "decision")}` : [],
  );
  const skipped = merged.flatMap(({ student, skipped }) =>
    skipped === undefined ? [] : `${student}: ${skipped}`,
  );
  const outcome =
    changed.length === 0
      ? "There was nothing new to merge"
      : `Merged the marks of ${counted(changed.length, "student")}`;
  const left = [
    conflicts.length > 0 && `${conflicts.length} with conflicts to settle`,
    skipped.length > 0 && `${skipped.length} not merged`,
  ];
  return {
    summary: `${[outcome, ...left].filter(Boolean).join("; ")}.`,
    parts: [
      { title: "Merged", lines: changed },
      {
        title: "Decided differently by two markers, and kept both ways until you choose",
        lines: conflicts,
        needsAttention: true,
      },
      { title: "Not merged", lines: skipped, needsAttention: true },
    ],
  };
}
