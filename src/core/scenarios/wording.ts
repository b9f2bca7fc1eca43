import { MAX_PATTERN_LINE } from "../text/pattern";
import { PatternBudget } from "../text/pattern-budget";
import { patternMatcher } from "../text/pattern-matcher";
import type { Wording } from "./scenario";

const MAX_PATTERN_TEXT = 4000;

const squeezed = (text: string) => text.toLowerCase().replace(/\s+/g, "");

export function isSaid(wording: Wording, output: string): boolean {
  const budget = new PatternBudget();
  return wording.some(({ kind, text }) => {
    if (kind === "exact") return output.includes(text);
    if (kind === "loose") return squeezed(output).includes(squeezed(text));
    return boundedLines(output).some(patternMatcher(text, budget));
  });
}

/** A pattern sees one short line at a time, which bounds its work. */
function boundedLines(output: string): string[] {
  return linesOf(output.slice(-MAX_PATTERN_TEXT)).map((line) => line.slice(0, MAX_PATTERN_LINE));
}

/** The lines that are not blank, with single spaces. */
export function linesOf(output: string): string[] {
  return output
    .split("\n")
    .map((line) => line.replace(/\s+/g, " ").trim())
    .filter((line) => line !== "");
}

export function wordingText(wording: Wording): string {
  return wording
    .map(({ kind, text }) => (kind === "pattern" ? `/${text}/` : `"${text.trim()}"`))
    .join(" or ");
}
