import * as z from "zod";
import { calledName } from "../python/expressions";
import type { PythonFile } from "../python/file";
import { isUpperCase, wordsOf } from "../python/names";
import { firstChange } from "../python/scopes/constants";
import { bindingFault } from "./binding-fault";
import { chosenNames, type ChosenName } from "./chosen-names";
import { defineRule, type Report } from "./rule";

type Style = "camelCase" | "snake_case";

interface Expectation {
  readonly style: Style;
  /** Ends the sentence "This name is in snake_case, but ...". */
  readonly reason: string;
  /** The departures that any marker would count. */
  readonly certainOf: readonly (Style | "other")[];
}

const CLASS_MAKERS = new Set(["namedtuple", "NamedTuple", "NewType", "TypeVar", "TypedDict", "Enum"]);

export const namingConvention = defineRule({
  id: "naming-convention",
  title: "Naming convention",
  why:
    "The shape of a name tells the reader what it is: `CapWords` for a class, `UPPER_CASE` for a value that " +
    "never changes, and one style, `camelCase` or `snake_case`, for variables and functions.",
  before: `playerName = input("Name: ")
homeTown = input("Town: ")
lucky_colour = input("Colour: ")
`,
  after: `playerName = input("Name: ")
homeTown = input("Town: ")
luckyColour = input("Colour: ")
`,
  options: z.strictObject({
    style: z
      .enum(["consistent", "camelCase", "snake_case"])
      .default("consistent")
      .describe("How variables and functions are written. `consistent` accepts either style, but not a mix."),
  }),
  check({ file, options, report }) {
    const names = chosenNames(file).filter((chosen) => !standsForClass(chosen, file));
    const expected = options.style === "consistent" ? ownStyle(names) : requiredStyle(options.style);
    for (const chosen of names) {
      const fault = faultOf(chosen, expected);
      if (fault) report(fault);
    }
  },
});

function faultOf(chosen: ChosenName, expected: Expectation): Report | undefined {
  if (chosen.role === "class") return classFault(chosen);
  if (isUpperCase(chosen.name) && chosen.role !== "function") return constantFault(chosen);
  return styleFault(chosen, expected);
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

function requiredStyle(style: Style): Expectation {
  return { style, reason: `this assignment uses ${style}`, certainOf: ["camelCase", "snake_case", "other"] };
}

/** The style of most of the file's distinct names; in a tie, the one it starts with. */
function ownStyle(names: readonly ChosenName[]): Expectation {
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
  return { style, reason: `this file mostly uses ${style}`, certainOf: ["camelCase", "snake_case"] };
}

function styleFault(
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

function classFault({ name, node }: ChosenName): Report | undefined {
  if (!/^_*\p{Ll}|[^_]_\p{L}/u.test(name)) return undefined;
  return {
    at: node,
    confidence: "certain",
    subject: name,
    message: `Each word of a class's name starts with a capital, with no underscores. Write ${name} as ${respell(name, "CapWords")}.`,
  };
}

function constantFault({ name, variable }: ChosenName): Report | undefined {
  const change = variable && firstChange(variable);
  if (!change) return undefined;
  // A lone capital, as in `X` or `P1`, is more often borrowed from maths than meant as a constant.
  const meantAsConstant = /\p{L}.*\p{L}/u.test(name);
  const what = { rebound: "it changes", possible: "it can change", mutated: "its contents change" }[
    change.kind
  ];
  return {
    at: change.node,
    confidence: change.kind === "rebound" && meantAsConstant ? "certain" : "suggested",
    subject: name,
    fault: bindingFault(variable),
    message: `Capitals say that ${name} is a constant, but ${what} here. Use a variable with a lower-case name for what changes.`,
  };
}

/** `Point = namedtuple(...)` and `Pen = turtle.Turtle` are variables that rightly look like classes. */
function standsForClass({ name, variable }: ChosenName, { scopes }: PythonFile): boolean {
  const value = variable?.bindings[0].value;
  if (!value || !/^\p{Lu}.*\p{Ll}/u.test(name)) return false;
  if (value.type === "identifier") return scopes.resolve(value)?.bindings[0].kind === "class";
  if (value.type === "attribute") return /^\p{Lu}\p{Ll}/u.test(value.child("attribute")?.text ?? "");
  return CLASS_MAKERS.has(calledName(value) ?? "");
}

function respell(name: string, style: Style | "CapWords"): string {
  const words = wordsOf(name);
  const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);
  const joined =
    style === "snake_case"
      ? words.join("_")
      : words.map((word, index) => (index > 0 || style === "CapWords" ? capitalised(word) : word)).join("");
  return (/^_*/.exec(name)?.[0] ?? "") + joined;
}
