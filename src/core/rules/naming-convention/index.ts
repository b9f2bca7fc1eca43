import * as z from "zod";
import { calledName } from "../../python/expressions";
import type { PythonFile } from "../../python/file";
import { CLASS_MAKERS } from "../../python/libraries";
import { hasSeveralLetters, isUpperCase } from "../../python/names";
import { firstChange } from "../../python/scopes/constants";
import { CAPITALISED_WORD, UnicodePattern } from "../../text/unicode-pattern";
import { defineRule, type Report } from "../rule";
import { chosenNames, type ChosenName } from "../common/chosen-names";
import { bindingFault } from "../common/faults";
import { ownStyle, requiredStyle, respell, styleFault, type Expectation } from "./styles";

const NOT_CAP_WORDS = new UnicodePattern(String.raw`^_*\p{Ll}|[^_]_\p{L}`);
const LIKE_A_CLASS = new UnicodePattern(String.raw`^\p{Lu}.*\p{Ll}`);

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
    const own = names.filter(({ node }) => !file.isStarter(node));
    const expected = options.style === "consistent" ? ownStyle(own) : requiredStyle(options.style);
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

function classFault({ name, node }: ChosenName): Report | undefined {
  if (!NOT_CAP_WORDS.test(name)) return undefined;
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
  const meantAsConstant = hasSeveralLetters(name);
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
function standsForClass({ name, variable }: ChosenName, file: PythonFile): boolean {
  const value = variable?.bindings[0].value;
  if (!value || !LIKE_A_CLASS.test(name)) return false;
  if (value.type === "identifier") return file.scopes.resolve(value)?.bindings[0].kind === "class";
  if (value.type === "attribute") return CAPITALISED_WORD.test(value.child("attribute")?.text ?? "");
  return CLASS_MAKERS.has(calledName(value) ?? "");
}
