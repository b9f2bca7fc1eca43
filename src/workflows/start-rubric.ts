import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ANSWERS_NAME, answersTemplate } from "../core/marking/answers";
import { Refusal } from "../core/refusal";
import { didYouMean } from "../core/text/wording";
import { RUBRIC_NAME } from "../storage/class-folder";
import { causeOf } from "../storage/disk";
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

/**
 * Copies the preset whole, so that the instructor sees all there is to change and an upgrade moves no mark. Returns
 * the files written, the rubric first.
 */
export function startRubric(folder: string, preset: string): string[] {
  const source = presetPath(preset);
  if (source === undefined)
    throw new Refusal(`There is no preset "${preset}".${didYouMean(preset, presetNames())}`);
  const rubric = new RubricChooser(preset).forFolder(folder);
  const template = answersTemplate(rubric);
  const files = [
    { name: RUBRIC_NAME, text: readFileSync(source, "utf8") },
    ...rubric.starter,
    ...(template === undefined ? [] : [{ name: `starter/${ANSWERS_NAME}`, text: template }]),
  ];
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
  return files.map(({ name }) => name);
}

export function newAssignment(
  folder: string,
  answers: { title: string; preset: string; files?: string[]; due?: string },
): string[] {
  return startRubric(folder, answers.preset);
}
