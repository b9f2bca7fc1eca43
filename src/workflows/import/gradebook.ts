import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { extname } from "node:path";
import { RECORD_FORMAT, type Roster } from "../../core/lms/records";
import { lmsPath } from "../../storage/class-folder";
import { readRoster, rosterPath, writeStored } from "../../storage/lms-records";
import { replaceWhole } from "../../storage/whole-file";

export interface NewRoster {
  readonly roster: Roster;
  /** The gradebook, untouched: grades are exported by filling it in. */
  readonly bytes: Buffer;
}

export async function rosterFrom(path: string): Promise<NewRoster> {
  const { readTableFile } = await import("../../storage/table-file");
  const { readGradebook } = await import("../../core/lms/gradebook");
  const { lms, entries } = readGradebook(await readTableFile(path));
  const ending = /^\.\w+$/.test(extname(path)) ? extname(path).toLowerCase() : ".csv";
  const roster: Roster = {
    format: RECORD_FORMAT,
    lms,
    gradebook: `gradebook${ending}`,
    entries: [...entries],
  };
  return { roster, bytes: readFileSync(path) };
}

export function saveRoster(root: string, { roster, bytes }: NewRoster): void {
  const replaced = readRoster(root)?.gradebook;
  mkdirSync(lmsPath(root), { recursive: true });
  replaceWhole(lmsPath(root, roster.gradebook), bytes);
  writeStored(root, rosterPath(root), roster);
  if (replaced !== undefined && replaced !== roster.gradebook)
    rmSync(lmsPath(root, replaced), { force: true });
}
