import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

function find(names, ...otherFolders) {
  const folders = [...(process.env.PATH ?? "").split(delimiter), ...otherFolders];
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

export const codeServer =
  process.env.RUBRICATE_CODE_SERVER ??
  find(["code-server"], join(homedir(), ".cache/rubricate/code-server/bin"));

export const chromium =
  process.env.RUBRICATE_CHROMIUM ?? find(["chromium", "chromium-browser", "google-chrome"]);

export const hasBrowserEditor = Boolean(codeServer && chromium);

/** Editor tests may be left out on a laptop, but never unnoticed and never in CI. */
export function announceSkip(what, why) {
  const message = `SKIPPED ${what}: ${why}`;
  if (process.env.CI) throw new Error(message);
  process.stderr.write(`\n${message}\n`);
}
