import { wordsOf } from "../../python/names";
import { CAPITAL, UnicodePattern } from "../../text/unicode-pattern";
import type { Report } from "../rule";
import type { ChosenName } from "../common/chosen-names";

type Style = "camelCase" | "snake_case";

export interface Expectation {
  readonly style: Style;
  /** Ends the sentence "This name is in snake_case, but ...". */
  readonly reason: string;
  /** The departures that any marker would count. */
  readonly certainOf: readonly (Style | "other")[];
}

const NAMES_IN_A_HABIT = 3;
const STARTS_WITH_CAPITAL = new UnicodePattern(String.raw`^_*\p{Lu}`);

/** `neutral` fits both styles, as one small word does; `other` fits neither. */
function styleOf(name: string): Style | "neutral" | "other" {
  // Underscores at the ends, or before a number, do not join words.
  const joinsWords = name.includes("_") && /[^\d_]\d*_[\d_]*[^\d_]/.test(name);
  const hasCapitals = CAPITAL.test(name);
  if (joinsWords) return hasCapitals ? "other" : "snake_case";
  if (!hasCapitals) return "neutral";
  return STARTS_WITH_CAPITAL.test(name) ? "other" : "camelCase";
}

export function requiredStyle(style: Style): Expectation {
  return { style, reason: `this assignment uses ${style}`, certainOf: ["camelCase", "snake_case", "other"] };
}

/** The style of most of the file's distinct names; in a tie, the one it starts with. */
export function ownStyle(names: readonly ChosenName[]): Expectation {
  const distinct = new Set(names.filter(({ role }) => role !== "class").map(({ name }) => name));
  const styles = [...distinct]
    .map(styleOf)
    .filter((style) => style === "camelCase" || style === "snake_case");
  const [first] = styles;
  if (!first)
    return { style: "camelCase", reason: "variables and functions start with a small letter", certainOf: [] };
  const second = first === "camelCase" ? "snake_case" : "camelCase";
  const lead = styles.length - 2 * styles.filter((style) => style === second).length;
  if (lead === 0) return { style: first, reason: `this file starts out in ${first}`, certainOf: [] };
  const style = lead > 0 ? first : second;
  const isMixed = lead < styles.length;
  const certainOf: Style[] = isMixed && isSplitByRole(names) ? [] : ["camelCase", "snake_case"];
  return { style, reason: `this file mostly uses ${style}`, certainOf };
}

/** One style for all functions and the other for all variables is a convention too, which some markers accept. */
function isSplitByRole(names: readonly ChosenName[]): boolean {
  const distinct = (functions: boolean) =>
    new Set(names.filter(({ role }) => (role === "function") === functions).map(({ name }) => name));
  const functions = [...distinct(true)].map(styleOf);
  if (functions.length < NAMES_IN_A_HABIT) return false;
  const variables = [...distinct(false)].map(styleOf);
  const keepTo = (styles: readonly string[], style: Style, other: Style) =>
    !styles.includes(other) && styles.filter((one) => one === style).length >= NAMES_IN_A_HABIT;
  const splits = (ofFunctions: Style, ofVariables: Style) =>
    keepTo(functions, ofFunctions, ofVariables) && keepTo(variables, ofVariables, ofFunctions);
  return splits("camelCase", "snake_case") || splits("snake_case", "camelCase");
}

export function styleFault(
  { name, node }: ChosenName,
  { style, reason, certainOf }: Expectation,
): Report | undefined {
  const actual = styleOf(name);
  if (actual === "neutral" || actual === style) return undefined;
  const otherShape = STARTS_WITH_CAPITAL.test(name)
    ? "starts with a capital"
    : "mixes underscores and capitals";
  const shape = actual === "other" ? otherShape : `is in ${actual}`;
  return {
    at: node,
    confidence: certainOf.includes(actual) ? "certain" : "suggested",
    subject: name,
    message: `${name} ${shape}, but ${reason}. Write it as ${respell(name, style)}.`,
  };
}

export function respell(name: string, style: Style | "CapWords"): string {
  const words = wordsOf(name);
  const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);
  const joined =
    style === "snake_case"
      ? words.join("_")
      : words.map((word, index) => (index > 0 || style === "CapWords" ? capitalised(word) : word)).join("");
  return (/^_*/.exec(name)?.[0] ?? "") + joined;
}
