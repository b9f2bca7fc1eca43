import { Refusal } from "../core/refusal";
import { marksPath, recordPath, submissionFolder, type Seat } from "./class-folder";
import { statOf } from "./disk";
import { submittedFiles } from "./submission-files";

/** A second change within one tick of the file system's clock would leave a file's times as they are. */
const FINE_TICK_MS = 50;
const COARSE_TICK_MS = 2000;

/** Reads the same for as long as a student's files, marks and record are untouched. Undefined where that cannot be told. */
export function stampOfStudent(seat: Seat, hasCopy: boolean): string | undefined {
  let files;
  try {
    files = submittedFiles(submissionFolder(seat));
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
  const now = Date.now();
  let stamp = `${seat.student}\n${hasCopy}`;
  for (const { path, location } of [
    { path: "", location: marksPath(seat) },
    { path: "", location: recordPath(seat) },
    ...files,
  ]) {
    const stats = statOf(location);
    stamp += `\n${path}`;
    if (!stats) continue;
    const { size, mtimeMs, ctimeMs, ino } = stats;
    if (isRecent(mtimeMs, now) || isRecent(ctimeMs, now)) return undefined;
    stamp += ` ${size} ${mtimeMs} ${ctimeMs} ${ino}`;
  }
  return stamp;
}

function isRecent(time: number, now: number): boolean {
  return Math.abs(now - time) < (time % 1000 === 0 ? COARSE_TICK_MS : FINE_TICK_MS);
}
