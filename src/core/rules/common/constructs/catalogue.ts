import * as z from "zod";
import type { PythonFile } from "../../../python/file";
import type { SyntaxNode } from "../../../python/tree";
import {
  bareExcepts,
  baseClasses,
  chainedComparisons,
  containers,
  definitionsIn,
  earlyReturns,
  elseOf,
  endlessLoops,
  fStrings,
  headsOf,
  innerLoops,
  membershipTests,
  recursiveCalls,
  tuples,
  typeHints,
  unpackings,
} from "./finders";
import { calls, has, hasCallCircle, hasMethods, hasSeveralLoops } from "./near-uses";

interface Construct {
  /** Follows "asks for" and "does not allow". */
  readonly words: string;
  /** One token for each use. */
  readonly find: (file: PythonFile) => readonly SyntaxNode[];
  /** What to write where the construct is banned. */
  readonly instead?: string;
  /** Other tokens that meet a requirement for the construct, though a ban on it does not cover them. */
  readonly alsoMetBy?: (file: PythonFile) => readonly SyntaxNode[];
  /** Whether a file has something that a marker might accept for the construct. */
  readonly mayUse?: (file: PythonFile) => boolean;
}

const LOOPS = ["for_statement", "while_statement"];
const COMPREHENSIONS = ["list_comprehension", "set_comprehension", "dictionary_comprehension"];
const USE_CONDITION = "Let the loop's condition say when it ends.";
const USE_IF = "Use if and else instead.";

const CONSTRUCTS = {
  branch: {
    words: "an if statement",
    find: headsOf(["if_statement", "match_statement"]),
    mayUse: has("conditional_expression", "if_clause"),
  },
  elif: { words: "elif", find: headsOf(["elif_clause"]) },
  else: { words: "an if with an else", find: elseOf(["if_statement"]) },
  match: { words: "a match statement", find: headsOf(["match_statement"]), instead: USE_IF },
  "conditional-expression": {
    words: "a one-line conditional (a if test else b)",
    find: headsOf(["conditional_expression"], "if"),
    instead: USE_IF,
  },
  "boolean-operator": { words: "a condition joined with and or or", find: headsOf(["boolean_operator"]) },
  "chained-comparison": {
    words: "a chained comparison (a < b < c)",
    find: chainedComparisons,
    instead: "Join two comparisons with and.",
  },
  membership: { words: "a test with in", find: membershipTests },
  loop: { words: "a loop", find: headsOf(LOOPS), alsoMetBy: headsOf(["for_in_clause"], "for") },
  for: { words: "a for loop", find: headsOf(["for_statement"]), mayUse: has("for_in_clause") },
  while: { words: "a while loop", find: headsOf(["while_statement"]) },
  "while-true": { words: "a while True loop", find: endlessLoops, instead: USE_CONDITION },
  "nested-loop": { words: "a loop inside a loop", find: innerLoops, mayUse: hasSeveralLoops },
  "loop-else": { words: "an else on a loop", find: elseOf(LOOPS), instead: "Use an if after the loop." },
  break: { words: "break", find: headsOf(["break_statement"]), instead: USE_CONDITION },
  continue: {
    words: "continue",
    find: headsOf(["continue_statement"]),
    instead: "Put the rest of the loop's body under an if.",
  },
  pass: { words: "pass", find: headsOf(["pass_statement"]) },
  function: {
    words: "a function of your own",
    find: definitionsIn("module", "function"),
    mayUse: hasMethods,
  },
  "nested-function": {
    words: "a function inside a function",
    find: definitionsIn("function"),
    instead: "Move it out, and pass what it needs as parameters.",
  },
  return: { words: "a return statement", find: headsOf(["return_statement"]) },
  "early-return": {
    words: "a return before the end of a function",
    find: earlyReturns,
    instead: "Keep the result in a variable, and return it on the last line.",
  },
  recursion: {
    words: "a function that calls itself",
    find: recursiveCalls,
    mayUse: hasCallCircle,
    instead: "Use a loop instead.",
  },
  "default-parameter": {
    words: "a parameter with a default value",
    find: headsOf(["default_parameter", "typed_default_parameter"], "="),
  },
  lambda: { words: "lambda", find: headsOf(["lambda"]), instead: "Define a function with def instead." },
  decorator: { words: "a decorator (@)", find: headsOf(["decorator"]) },
  yield: { words: "yield", find: headsOf(["yield"]), instead: "Build a list and return it." },
  global: {
    words: "the global statement",
    find: headsOf(["global_statement"]),
    instead: "Pass the value in as a parameter, and return the new one.",
  },
  nonlocal: { words: "the nonlocal statement", find: headsOf(["nonlocal_statement"]) },
  "type-hint": { words: "a type hint", find: typeHints },
  class: { words: "a class", find: headsOf(["class_definition"]) },
  method: { words: "a method of your own", find: definitionsIn("class") },
  inheritance: { words: "a class that inherits from another", find: baseClasses },
  list: {
    words: "a list",
    find: containers("list", ["list", "list_comprehension"]),
    mayUse: calls("split", "splitlines", "readlines", "sorted", "append"),
  },
  tuple: { words: "a tuple", find: tuples, mayUse: has("expression_list", "tuple") },
  dictionary: {
    words: "a dictionary",
    find: containers("dict", ["dictionary", "dictionary_comprehension"]),
    mayUse: calls("defaultdict", "Counter", "items", "keys", "values"),
  },
  set: { words: "a set", find: containers("set", ["set", "set_comprehension"]) },
  slice: { words: "a slice ([start:end])", find: headsOf(["slice"]) },
  comprehension: {
    words: "a comprehension",
    find: headsOf([...COMPREHENSIONS, "generator_expression"], "for"),
    instead: "Write it as an ordinary for loop.",
  },
  "f-string": { words: "an f-string", find: fStrings },
  "augmented-assignment": {
    words: "a short assignment such as +=",
    find: headsOf(["augmented_assignment"]),
    instead: "Write it in full, as in total = total + price.",
  },
  unpacking: { words: "assigning to several names at once", find: unpackings },
  walrus: {
    words: "the := operator",
    find: headsOf(["named_expression"]),
    instead: "Assign on a line of its own.",
  },
  del: { words: "del", find: headsOf(["delete_statement"]) },
  try: {
    words: "a try statement",
    find: headsOf(["try_statement"]),
    instead: "Check the value with an if first.",
  },
  "bare-except": {
    words: "an except that names no exception",
    find: bareExcepts,
    instead: "Name the one that you expect.",
  },
  raise: { words: "raise", find: headsOf(["raise_statement"]) },
  assert: { words: "assert", find: headsOf(["assert_statement"]) },
  with: { words: "a with statement", find: headsOf(["with_statement"]) },
  import: { words: "an import", find: headsOf(["import_statement", "import_from_statement"]) },
  "star-import": { words: "import *", find: headsOf(["wildcard_import"]), instead: "Name what you import." },
} satisfies Record<string, Construct>;

type ConstructName = keyof typeof CONSTRUCTS;

const NAMES = Object.keys(CONSTRUCTS).filter((name): name is ConstructName => name in CONSTRUCTS);

export function construct(name: ConstructName): Construct {
  return CONSTRUCTS[name];
}

export function constructsOption(purpose: string) {
  return z
    .array(z.enum(NAMES))
    .default([])
    .describe(`${purpose} Choose from ${NAMES.map((name) => `\`${name}\``).join(", ")}.`);
}
