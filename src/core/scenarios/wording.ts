import type { Wording } from "./scenario";

const MAX_PATTERN_TEXT = 4000;
const MAX_PATTERN_LINE = 200;
const MAX_BROAD_REPEATS = 3;

const squeezed = (text: string) => text.toLowerCase().replace(/\s+/g, "");

export function isSaid(wording: Wording, output: string): boolean {
  return wording.some(({ kind, text }) => {
    if (kind === "exact") return output.includes(text);
    if (kind === "loose") return squeezed(output).includes(squeezed(text));
    const pattern = new RegExp(text, "i");
    return boundedLines(output).some((line) => pattern.test(line));
  });
}

/** A pattern sees one short line at a time, which bounds how far it can backtrack. */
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

/** Why a rubric may not use this pattern, as the end of a sentence. */
export function patternFault(source: string): string | undefined {
  try {
    new RegExp(source, "i");
  } catch (error) {
    return `is not a regular expression: ${String(error).split(": ").at(-1)?.toLowerCase() ?? ""}`;
  }
  return repetitionFault(source.match(/\\.|\[(?:\\.|[^\]\\])*\]|\(\?|\{\d+,?\d*\}|[^]/g) ?? []);
}

const repeats = (token = "") => /^([*+]|\{\d+,?\d*\})$/.test(token);
const isBroad = (token = "") => /^(\.|\\[wWSD]|\[.+|\))$/.test(token);

function repetitionFault(tokens: readonly string[]): string | undefined {
  /** For each open group, whether it can match one text in several ways. */
  const ambiguous = [false];
  let broadRepeats = 0;
  for (const [index, token] of tokens.entries()) {
    const varies = token === "|" || token === "?" || (repeats(token) && !/^\{\d+\}$/.test(token));
    if (token.startsWith("(")) ambiguous.push(false);
    const closesAmbiguous = token === ")" && ambiguous.pop() === true;
    if (closesAmbiguous && repeats(tokens[index + 1])) {
      return "repeats a group that holds a repetition or alternatives, so matching might never finish";
    }
    if (varies || closesAmbiguous) ambiguous[ambiguous.length - 1] = true;
    if (varies && repeats(token) && (isBroad(tokens[index - 1]) || tokens[index - 1] === tokens[index + 1])) {
      broadRepeats++;
    }
  }
  return broadRepeats > MAX_BROAD_REPEATS
    ? `has more than ${MAX_BROAD_REPEATS} repetitions such as .*, so matching might never finish`
    : undefined;
}
