import { lstatSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";

/** Empty and relative entries of PATH are left out: they lead to the current folder, which may hold students' files. */
function searchedFolders(): string[] {
  return (process.env.PATH ?? "").split(delimiter).filter((folder) => isAbsolute(folder));
}

export function searchPath(): string {
  return searchedFolders().join(delimiter);
}

export function onPath(name: string): string[] {
  const file = process.platform === "win32" && !/\.exe$/i.test(name) ? `${name}.exe` : name;
  return searchedFolders()
    .map((folder) => join(folder, file))
    .filter(isPresent);
}

/** Not `existsSync`, which cannot follow the aliases that the Windows Store installs. */
function isPresent(location: string): boolean {
  try {
    return !lstatSync(location).isDirectory();
  } catch {
    return false;
  }
}
