import { wordsOf } from "../../python/names";
import type { ChosenName } from "../chosen-names";
import type { Report } from "../rule";

type Style = "camelCase" | "snake_case";

export interface Expectation {
  readonly style: Style;
  /** Ends the sentence "This name is in snake_case, but ...". */
  readonly reason: string;
  /** The departures that any marker would count. */
  readonly certainOf: readonly (Style | "other")[];
}

interface Habit {
  readonly style: Style;
  /** How many more names have this style than the other. */
  readonly lead: number;
}

/** `neutral` fits both styles, as one small word does; `other` fits neither. */
function styleOf(name: string): Style | "neutral" | "other" {
  // Underscores at the ends, or before a number, do not join words.
  const core = name.split("_").filter((part) => !/^\d*$/.test(part));
  const hasCapitals = /\p{Lu}/u.test(name);
  if (core.length > 1) return hasCapitals ? "other" : "snake_case";
  if (!hasCapitals) return "neutral";
  return /^_*\p{Lu}/u.test(name) ? "other" : "camelCase";
}

export function requiredStyle(style: Style): Expectation {
  return { style, reason: `this assignment uses ${style}`, certainOf: ["camelCase", "snake_case", "other"] };
}

/** What the file's own habits ask of each name. */
export function ownStyle(names: readonly ChosenName[]): (chosen: ChosenName) => Expectation {
  const functions = habitOf(names.filter(({ role }) => role === "function"));
  const variables = habitOf(names.filter(({ role }) => role !== "function" && role !== "class"));
  const whole = habitOf(names.filter(({ role }) => role !== "class"));
  if (!functions || !variables || !isSplitByRole(functions, variables)) {
    const expected = fileExpectation(whole);
    return () => expected;
  }
  return ({ role }) => {
    const [{ style }, things] = role === "function" ? [functions, "functions"] : [variables, "variables"];
    return { style, reason: `this file's ${things} mostly use ${style}`, certainOf: [] };
  };
}

/** The style of most of the distinct names; in a tie, the one they start with. */
function habitOf(names: readonly ChosenName[]): Habit | undefined {
  const styles = [...new Set(names.map(({ name }) => name))]
    .map(styleOf)
    .filter((style) => style === "camelCase" || style === "snake_case");
  const [first] = styles;
  if (!first) return undefined;
  const second = first === "camelCase" ? "snake_case" : "camelCase";
  const lead = styles.length - 2 * styles.filter((style) => style === second).length;
  return { style: lead >= 0 ? first : second, lead: Math.abs(lead) };
}

/** One style for functions and the other for variables is a convention too. A lone name against several is a slip. */
function isSplitByRole(functions: Habit, variables: Habit): boolean {
  const weaker = Math.min(functions.lead, variables.lead);
  const isLoneSlip = weaker === 1 && functions.lead !== variables.lead;
  return functions.style !== variables.style && weaker > 0 && !isLoneSlip;
}

function fileExpectation(habit: Habit | undefined): Expectation {
  if (!habit)
    return { style: "camelCase", reason: "variables and functions start with a small letter", certainOf: [] };
  const { style, lead } = habit;
  if (lead === 0) return { style, reason: `this file starts out in ${style}`, certainOf: [] };
  return { style, reason: `this file mostly uses ${style}`, certainOf: ["camelCase", "snake_case"] };
}

export function styleFault(
  { name, node }: ChosenName,
  { style, reason, certainOf }: Expectation,
): Report | undefined {
  const actual = styleOf(name);
  if (actual === "neutral" || actual === style) return undefined;
  const otherShape = /^_*\p{Lu}/u.test(name) ? "starts with a capital" : "mixes underscores and capitals";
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
