import { Option } from "commander";
import { createColors } from "picocolors";
import { problemLines } from "../storage/rubric-files";
import { DEFAULT_PRESET, type RubricChooser } from "../workflows/choose-rubric";

export const EXIT = { findings: 1, refused: 2 } as const;

const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
const forced = FORCE_COLOR !== undefined && !["", "0", "false"].includes(FORCE_COLOR);
export const colour = createColors(!NO_COLOR && (forced || (process.stdout.isTTY && TERM !== "dumb")));

/** Text from a file, made safe for a terminal. One character replaces one, so columns still line up. */
export function plain(text: string): string {
  return text.replace(/[\t\n]/g, " ").replace(/[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, "\uFFFD");
}

export function print(lines: readonly string[]): void {
  process.stdout.write(`${lines.join("\n")}\n`);
}

export function printJson(value: unknown): void {
  print([JSON.stringify(value, undefined, 2)]);
}

/** Goes to stderr, so that it never mixes with JSON. */
export function note(message: string): void {
  process.stderr.write(`${message.split("\n").map(plain).join("\n")}\n`);
}

export function noteRubricChoice(rubrics: RubricChooser): void {
  if (rubrics.usedDefault) note(`No rubric.yaml was found, so the ${DEFAULT_PRESET} preset is used.`);
  problemLines(rubrics.warnings).forEach(note);
}

export type Format = "text" | "json";

export const formatOption = (...more: string[]) =>
  new Option("--format <format>", "how to print").choices(["text", "json", ...more]).default("text");
export const rubricOption = () => new Option("--rubric <rubric>", "a rubric's path or a preset's name");
export const classOption = () =>
  new Option("--class <folder>", "the class folder").default(".", "the current folder");
