import { mkdirSync, readFileSync } from "node:fs";
import { dirname, relative } from "node:path";
import { lock } from "proper-lockfile";
import writeFileAtomic from "write-file-atomic";
import type { Decisions } from "../core/marking/decisions";
import { parseMarksFile, serialiseMarksFile, type MarksFile } from "../core/marking/marks-file";
import type { Edit } from "../core/marking/perform";
import { Refusal } from "../core/refusal";
import { decodeText } from "../core/text/decode";
import { marksPath, type Seat } from "./class-folder";
import { causeOf, codeOf } from "./disk";

/** A dead process's lock expires after this long, and a writer waits a good deal longer than that. */
const LOCK_EXPIRES_MS = 5000;
const LOCK_RETRIES = { retries: 150, minTimeout: 10, maxTimeout: 150, factor: 1.3, randomize: true };

export function readMarks(seat: Seat): MarksFile | { readonly error: string } {
  const path = marksPath(seat);
  const problem = (what: string) => ({
    error: `The marks file ${relative(seat.root, path)} ${what}. It has been left as it is.`,
  });
  try {
    const parsed = parseMarksFile(decodeText(readFileSync(path)), seat.student);
    return "error" in parsed ? problem(parsed.error) : parsed;
  } catch (error) {
    const absent = codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR";
    return absent ? { student: seat.student, decisions: {} } : problem(`cannot be read: ${causeOf(error)}`);
  }
}

/** The one way that marks are written: lock, read again, apply, replace the file whole. */
export async function updateMarks(seat: Seat, update: (decisions: Decisions) => Decisions): Promise<Edit> {
  const path = marksPath(seat);
  const attempt = () => {
    const file = readMarks(seat);
    if ("error" in file) throw new Refusal(file.error);
    return { file, before: file.decisions, after: update(file.decisions) };
  };
  // A refused edit, or one that changes nothing, leaves no trace: not even a marks folder.
  const trial = attempt();
  if (trial.after === trial.before) return trial;

  let release: (() => Promise<void>) | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true });
    release = await acquire(path);
    const edit = attempt();
    writeFileAtomic.sync(path, serialiseMarksFile({ ...edit.file, decisions: edit.after }));
    return edit;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(`Not saved: cannot write ${relative(seat.root, path)}, as ${causeOf(error)}.`);
  } finally {
    // A lock that cannot be removed expires, and says nothing about the write.
    await release?.().catch(() => undefined);
  }
}

async function acquire(path: string): Promise<() => Promise<void>> {
  const options = { realpath: false, stale: LOCK_EXPIRES_MS, onCompromised: () => undefined };
  // Only a held lock is worth waiting for: a full or read-only disk is reported at once.
  return lock(path, options).catch((error: unknown) => {
    if (codeOf(error) !== "ELOCKED") throw error;
    return lock(path, { ...options, retries: LOCK_RETRIES });
  });
}
