import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

/** A folder for one test, with a copy of an example, if one is named, and these files. Its parent is scratch too. */
export function workspaceWith(files, example?) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "rubricate-")));
  onTestFinished(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));
  const folder = join(scratch, example ?? "assignment");
  if (example) cpSync(join("examples", example), folder, { recursive: true });
  else mkdirSync(folder);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}
