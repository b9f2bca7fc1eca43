import { relative } from "node:path";
import { droppedFiles, historyWith, standingOf } from "../../core/lms/attempts";
import type { StudentRecord } from "../../core/lms/records";
import { decisionOn } from "../../core/marking/decisions";
import { markingIn } from "../../core/marking/progress";
import { isPython } from "../../core/rubric/marked-files";
import { listed } from "../../core/text/wording";
import { earlierFolder, type Seat } from "../../storage/class-folder";
import { statOf } from "../../storage/disk";
import { readMarks } from "../../storage/marks-store";
import { keepAttempt, replaceSubmission } from "../../storage/staging";
import { hashOf, readSource, type StoredFile } from "../../storage/submission-files";
import { saveRecord } from "../class-records";
import { submissionOf } from "../submission";
import type { Staged } from "./stage";

const SHORTCUT = /\.(?:lnk|url|webloc|alias)$/i;

/** What became of one submitter's work. */
export interface Placement {
  readonly student: string;
  readonly change: "new" | "changed" | "none";
  /** What the change means for their marks. */
  readonly effect?: string;
  /** The names of the download's files. */
  readonly used: readonly string[];
  readonly superseded: readonly string[];
  readonly warnings: readonly string[];
}

/** Each step leaves the class usable, and is passed over or repeated harmlessly by the next run. */
export function place(root: string, record: StudentRecord, { source, latest, others }: Staged): Placement {
  const seat = { root, student: record.id };
  const attempts = [...others, latest].map(({ attempt }) => attempt);
  const standing = standingOf(
    latest.attempt,
    attempts,
    record,
    source.lms !== "moodle" && source.lms !== "folders",
  );
  const isTaken = standing !== "older" && standing !== "unknown";
  const current = isTaken ? latest.attempt : (record.current ?? latest.attempt);
  const found = hashOf(submissionOf(seat).files);
  const isEdited = standing === "same" && found !== "" && found !== current.hash;
  const replaces = isTaken && !isEdited && found !== current.hash;

  // The record comes first, so that files are never in place without one that says whose they are.
  saveRecord(root, record);
  for (const { folder, attempt } of isTaken ? others : [...others, latest])
    keepAttempt(seat, folder, attempt.hash);
  if (replaces) replaceSubmission(seat, latest.folder);
  const history = historyWith(record, current, attempts);
  saveRecord(root, { ...record, ...history });

  const used = new Set(isTaken ? latest.names : []);
  const dropped = droppedFiles(history);
  const kept = relative(root, earlierFolder(seat, latest.attempt.hash));
  const warnings = [
    ...(isTaken ? latest.warnings : []),
    isEdited && "the files have been changed by hand since they were imported, and are left so",
    standing === "first" &&
      replaces &&
      found !== "" &&
      `the files that were put here by hand differ, and are now in ${relative(root, earlierFolder(seat, found))}`,
    standing === "older" && `the download holds an earlier version (${kept}), so the work in the class stays`,
    standing === "unknown" &&
      `a date cannot be read, so the work in the class stays, but ${kept} may be later`,
    standing === "presumed-newer" &&
      "the download gives no times, so its different files are taken as the later ones",
    dropped.length > 0 && `the latest submission lacks ${listed(dropped)}, which an earlier one had`,
    ...submissionOf(seat).files.map(faultIn),
  ];
  const isRetimed = record.current !== undefined && record.current.submittedAt !== current.submittedAt;
  return {
    student: record.id,
    change: replaces && found === "" ? "new" : replaces || isRetimed ? "changed" : "none",
    effect: replaces
      ? effectOnMarks(seat)
      : `the same files, handed in at ${current.submittedAt ?? "an unknown time"}`,
    used: [...used],
    superseded: [...new Set([...others, latest].flatMap(({ names }) => names))].filter(
      (name) => !used.has(name),
    ),
    warnings: warnings.filter((warning) => typeof warning === "string"),
  };
}

function effectOnMarks(seat: Seat): string | undefined {
  const marks = readMarks(seat);
  if ("error" in marks) return undefined;
  if (decisionOn(marks.decisions, "outcome")?.value === "excused") return "still excused";
  return markingIn(marks.decisions).length > 0 ? "their marks are now stale" : undefined;
}

function faultIn(file: StoredFile): string | undefined {
  if (SHORTCUT.test(file.path)) return `${file.path} is a shortcut, not the file that it points to`;
  if (!isPython(file.path)) return statOf(file.location)?.size === 0 ? `${file.path} is empty` : undefined;
  const source = readSource(file);
  // Only the first sentence: the rest is advice for the student.
  return "error" in source ? `${file.path}: ${source.error.replace(/\. .*|\.$/, "")}` : undefined;
}
