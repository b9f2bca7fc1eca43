import { readFileSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import { isAnswersFile } from "../core/marking/answers";
import { Refusal } from "../core/refusal";
import { childOf, plainOf, type LocatedMap } from "../core/rubric/located";
import { isPython } from "../core/rubric/marked-files";
import type { Rubric } from "../core/rubric/rubric";
import { seatAt } from "../storage/class-folder";
import { foldersUpFrom, isFolder } from "../storage/disk";
import { submittedFiles } from "../storage/submission-files";

export interface PackedStarter {
  /** By their paths from the top of the starter code, byte for byte. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** What else its folders hold. The rubric does not count it as starter code, so it may be private. */
  readonly leftOut: readonly string[];
}

export function packedStarter(rubric: Rubric, merged: LocatedMap): PackedStarter {
  const named = namedPlaces(merged);
  const folders = named.map((path) => (isFolder(path) ? path : dirname(path)));
  const holdsAll = (top: string) => folders.every((folder) => foldersUpFrom(folder).includes(top));
  const top = folders.slice(0, 1).flatMap(foldersUpFrom).find(holdsAll) ?? "";
  const inside = (path: string) => relative(top, path).split(sep).join("/");

  for (const { path, name } of rubric.starter) {
    if (seatAt(dirname(path))) throw unfit(name, "a student's submission");
    // A solution that is named on purpose may be last week's, which this assignment builds on.
    if (!named.includes(path) && /(^|\/)(model[-_ ]?)?solutions?(\/|\.py$)/i.test(inside(path)))
      throw unfit(name, "a solution");
  }
  return {
    files: new Map(rubric.starter.map(({ path }) => [inside(path), readFileSync(path)])),
    leftOut: named
      .filter(isFolder)
      .flatMap((folder) => submittedFiles(folder).map(({ location }) => inside(location)))
      .filter((path) => !isPython(path) && !isAnswersFile(path)),
  };
}

function namedPlaces(merged: LocatedMap): string[] {
  const written = childOf(merged, "starter");
  if (!written) return [];
  const references = [plainOf(written)].flat().filter((reference) => typeof reference === "string");
  return references.map((reference) =>
    resolve(dirname(written.at.path), reference.trim().replaceAll("\\", "/")),
  );
}

function unfit(name: string, what: string): Refusal {
  return new Refusal(
    `The rubric's starter code takes in ${name}, which looks like ${what}. Under "starter", name only the files that students are given.`,
  );
}
