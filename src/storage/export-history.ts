import { join } from "node:path";
import { digest } from "../core/digest";
import { exportHistory, type ExportHistory } from "../core/lms/gradebook/history";
import { Refusal } from "../core/refusal";
import { lmsPath } from "./class-folder";
import { readStored, writeStored } from "./lms-records";
import { jsonStemsIn } from "./roll";

const exportsFolder = (root: string) => lmsPath(root, "exports");

/** The record of each export of grades, oldest first. One that cannot be read is a fault, and stops no export. */
export function readExports(root: string): { exports: ExportHistory[]; faults: string[] } {
  const exports: ExportHistory[] = [];
  const faults: string[] = [];
  for (const stem of jsonStemsIn(exportsFolder(root)).sort()) {
    try {
      const record = readStored(root, join(exportsFolder(root), `${stem}.json`), exportHistory);
      if (record) exports.push(record);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      faults.push(error.message);
    }
  }
  return { exports, faults };
}

/** Each export gets a file that never changes again, so git and sync tools find nothing in conflict. */
export function addExport(root: string, record: ExportHistory): void {
  const stem = `${new Date().toISOString().replace(/[:.]/g, "-")}-${digest(JSON.stringify(record))}`;
  writeStored(root, join(exportsFolder(root), `${stem}.json`), record);
}
