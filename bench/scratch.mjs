import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

let root;

/** A new empty folder, which is removed when the benchmark ends. */
export function scratchFolder(name) {
  if (!root) {
    root = mkdtempSync(join(tmpdir(), "rubricate-bench-"));
    process.on("exit", () => rmSync(root, { recursive: true, force: true, maxRetries: 3 }));
  }
  return mkdtempSync(join(root, `${name}-`));
}
