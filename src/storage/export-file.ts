import { mkdirSync, realpathSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { Refusal } from "../core/refusal";
import { isRubricName, lmsPath, marksFolder, submissionsFolder } from "./class-folder";
import { causeOf, foldersUpFrom, isFolder, statOf } from "./disk";
import { replaceWhole } from "./whole-file";

/** Refuses a place where an export would replace, or be taken for, one of the class's own files. */
export function checkExportPath(root: string, out: string): void {
  if (isFolder(out)) throw new Refusal(`${out} is a folder. Give the name of a file to write.`);
  const target = comparable(out);
  const isOwn = [submissionsFolder(root), marksFolder(root), lmsPath(root)].some((folder) =>
    (target + sep).startsWith(comparable(folder) + sep),
  );
  if (isOwn || isRubricName(target) || basename(target) === "rubric.marker.yaml")
    throw new Refusal(`${out} is among the class's own files. Export to another place.`);
}

/** With links followed, and in one letter case, as most people's disks ignore it. */
function comparable(path: string): string {
  const existing = foldersUpFrom(resolve(path)).find(statOf) ?? path;
  return join(realpathSync(existing), relative(existing, path)).toLowerCase();
}

export function writeExport(out: string, bytes: Uint8Array): void {
  try {
    mkdirSync(dirname(out), { recursive: true });
    replaceWhole(out, bytes);
  } catch (error) {
    throw new Refusal(`Cannot write ${out}: ${causeOf(error)}.`);
  }
}
