import { construct, constructsOption } from "../../rules/common/constructs/catalogue";
import type { Rule } from "../../rules/rule";
import { counted, listed } from "../../text/wording";
import { code, literal } from "../markdown";
import { headerFields } from "./header-fields";
import { Settings } from "./settings";

type Sentence = string | false;

/** What a rule asks of a student under these options, as sentences of Markdown. */
export function requirementsOf(rule: Rule, options: unknown): string[] {
  const wording = REQUIREMENTS[rule.id] ?? [];
  const sentences = typeof wording === "function" ? wording(new Settings(options)) : wording;
  return [sentences].flat().filter((sentence) => sentence !== false);
}

const codes = (words: readonly string[], conjunction?: string) => listed(words.map(code), conjunction);

/** A sentence about a list of names, unless the list is empty. */
function about(words: readonly string[], sentence: (names: string) => string): Sentence {
  return words.length > 0 && sentence(codes(words));
}

function only(words: readonly string[], things: string, verb: string): string {
  if (words.includes("*")) return `You may ${verb} any ${things}.`;
  const meaning = (word: string) =>
    word.endsWith(".*") ? `anything in ${code(word.slice(0, -2))}` : code(word);
  return words.length === 0
    ? `You may not ${verb} any ${things}.`
    : `You may ${verb} only these ${things}: ${listed(words.map(meaning))}.`;
}

function constructs(settings: Settings): string[] {
  return constructsOption("")
    .parse(settings.list("constructs"))
    .map((name) => literal(construct(name).words));
}

function definitions(settings: Settings, one: string, many: string): Sentence {
  const least = settings.value(many);
  if (typeof least === "number") return least > 0 && `Write at least ${counted(least, one, many)}.`;
  const names = settings.words(many);
  return about(names, (all) => `Write the ${names.length > 1 ? many : one} ${all}.`);
}

function spacing(settings: Settings): Sentence[] {
  const has = (kind: string) => settings.words("kinds").includes(kind);
  return [
    has("tabs-and-spaces") && "Do not mix tabs and spaces.",
    has("indent-width") && "Indent every block by the same amount.",
    has("operator-spacing") && "Put spaces around `=` and comparisons.",
    has("statements-on-one-line") && "Write one statement a line.",
    has("no-blank-lines") &&
      `Write at most ${counted(settings.number("maxRun"), "line")} of code in a row without a blank line or a comment.`,
  ];
}

function comments(settings: Settings): Sentence[] {
  const lines = settings.number("minFunctionLines");
  return [
    `Write a comment for each function${lines > 1 ? ` of ${lines} lines or more` : ""}.`,
    `Write one for each loop, branch or stretch of top-level code of ${settings.number("minBlockLines")} lines or more.`,
    settings.isOn("includeStarter") &&
      "The starter code needs your comments too: those that came with it do not count.",
  ];
}

const REQUIREMENTS: Partial<Record<string, string | ((settings: Settings) => Sentence | Sentence[])>> = {
  "syntax-error": "Hand in code that Python can read from start to end.",
  "python-2": "Write Python 3, not Python 2.",
  "magic-number": (settings) => [
    "Use a named constant for each number that has a meaning.",
    `The numbers ${listed([...new Set(["0", "1", "-1", ...settings.words("allow")])])} need no name.`,
    about(settings.words("ignoreCalls"), (names) => `Nor do the numbers that you pass to ${names}.`),
  ],
  "no-break": "Do not use `break` to leave a loop.",
  "no-exit": "Do not stop the program with `exit()`, `quit()` or the like.",
  "nesting-depth": (settings) =>
    `Nest branches and loops at most ${counted(settings.number("max"), "level")} deep.`,
  "unclear-name": (settings) => [
    "Choose names that say what a thing is for.",
    about(settings.words("allow"), (names) => `You may use ${names}.`),
    about(settings.words("deny"), (names) => `Avoid ${names}.`),
  ],
  "naming-convention": (settings) => {
    const style = String(settings.value("style"));
    const asked =
      style === "consistent" ? "either `camelCase` or `snake_case`, and keep to one" : code(style);
    return `Write the names of variables and functions in ${asked}.`;
  },
  header: (settings) => {
    const files = codes(settings.words("files")) || "each file";
    const things = listed(headerFields(settings).map(({ asked }) => asked));
    return things !== "" && `Start ${files} with comments that give ${things}.`;
  },
  whitespace: spacing,
  "block-comments": comments,
  "convenience-attribute": "Use an attribute only for what an object must remember between calls.",
  "long-task": (settings) =>
    `A function of ${counted(settings.number("minLines"), "line")} or more that reads input and prints may do its ` +
    `calculating in at most ${counted(settings.number("maxDecisions"), "branch or loop", "branches and loops")}.`,
  "numbered-menu": "Let the user choose from a menu with letters that suggest the actions, not with numbers.",
  "unhelpful-error": "Make each error message say what was wrong, or what to type instead.",
  "undefined-name": (settings) => [
    "Give each name a value before you use it.",
    about(settings.words("allow"), (names) => `The course supplies ${names}.`),
  ],
  "unused-name": (settings) => [
    `Use every variable that you set${settings.isOn("imports") ? ", and everything that you import" : ""}.`,
    about(settings.words("allow"), (names) => `You may leave ${names} unused.`),
  ],
  "unreachable-code": "Leave no code where it can never run.",
  "no-effect": "Do not work out a value and then drop it.",
  "always-true-condition": "Write conditions that can be both true and false.",
  "shadowed-builtin": (settings) => [
    "Do not reuse the names of Python's own functions, such as `sum` or `list`.",
    about(settings.words("allow"), (names) => `As an exception, you may reuse ${names}.`),
  ],
  "boolean-comparison": "Test a Boolean value directly, without `== True` or `== False`.",
  "redundant-if": "Do not use an `if` only to choose between `True` and `False`.",
  "complex-boolean": (settings) => [
    `Join at most ${settings.number("max")} tests with \`and\` and \`or\` in one expression.`,
    settings.isOn("doubleNegation") && "Avoid double negatives, such as `not a != b`.",
  ],
  "complex-arithmetic": (settings) =>
    `Use at most ${counted(settings.number("max"), "arithmetic operator")} in one expression.`,
  "file-name": (settings) => about(settings.words("names"), (names) => `Hand in ${names}, named exactly so.`),
  "allowed-functions": (settings) => {
    const [functions, methods] = [settings.words("allow"), settings.words("methods")];
    const unlimited = functions.includes("*") && methods.length === 0;
    return [
      only(functions, "ready-made functions", "call"),
      only(unlimited ? ["*"] : methods, "ready-made methods", "call"),
    ];
  },
  "allowed-imports": (settings) => only(settings.words("allow"), "library modules", "import"),
  "required-definitions": (settings) => [
    definitions(settings, "class", "classes"),
    definitions(settings, "method", "methods"),
    definitions(settings, "function", "functions"),
  ],
  "banned-syntax": (settings) =>
    constructs(settings).length > 0 && `Do not use ${listed(constructs(settings), "or")}.`,
  "required-syntax": (settings) =>
    constructs(settings).length > 0 && `Use ${listed(constructs(settings))} at least once.`,
  "methods-only": (settings) => [
    "Do the program's work in the methods of classes.",
    about(settings.words("allow"), (names) => `Only ${names} may be written outside a class.`),
  ],
  "function-length": (settings) =>
    `Keep each function or method to at most ${counted(settings.number("max"), "line")} of code.`,
  "global-variable": "Pass values to functions as parameters, instead of using global variables.",
};
