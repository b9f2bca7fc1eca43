import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "../core/refusal";
import { didYouMean } from "../core/text/wording";
import { RUBRIC_NAME } from "../storage/class-folder";
import { causeOf, codeOf } from "../storage/disk";
import { presetNames, presetPath } from "../storage/installation";
import { RubricChooser } from "./choose-rubric";

export interface Preset {
  readonly name: string;
  readonly title: string;
  readonly description: string;
}

export function presets(): Preset[] {
  return presetNames().map((name) => {
    const { title, description = "" } = new RubricChooser(name).forFolder(".");
    return { name, title, description };
  });
}

/** Copies the preset whole, so that the instructor sees all there is to change and an upgrade moves no mark. */
export function startRubric(folder: string, preset: string): string {
  const source = presetPath(preset);
  if (source === undefined)
    throw new Refusal(`There is no preset "${preset}".${didYouMean(preset, presetNames())}`);
  const path = join(folder, RUBRIC_NAME);
  try {
    writeFileSync(path, readFileSync(source), { flag: "wx" });
  } catch (error) {
    if (codeOf(error) === "EEXIST") throw new Refusal(`${path} already exists. It has been left as it is.`);
    throw new Refusal(`Cannot write ${path}: ${causeOf(error)}.`);
  }
  return path;
}
