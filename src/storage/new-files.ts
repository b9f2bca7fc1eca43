import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Refusal } from "../core/refusal";
import { causeOf } from "./disk";

/** Writes none of the files if one of them exists. The first is written last, so that it shows that all are there. */
export function writeNewFiles(folder: string, files: readonly { name: string; text: string }[]): void {
  const taken = files.find(({ name }) => existsSync(join(folder, name)));
  if (taken) throw new Refusal(`${join(folder, taken.name)} already exists. It has been left as it is.`);

  for (const { name, text } of files.toReversed()) {
    const path = join(folder, name);
    try {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text, { flag: "wx" });
    } catch (error) {
      throw new Refusal(`Cannot write ${path}: ${causeOf(error)}.`);
    }
  }
}
