import { isLiteral } from "../../python/expressions";
import { wordsOf } from "../../python/names";
import { firstChange } from "../../python/scopes/constants";
import type { ChosenName } from "../common/chosen-names";

export type Flaw = "short" | "cryptic" | "vague" | "value";

const words = (list: string) => new Set(list.split(" "));

const SHORT_WORDS = words(
  "ai am an at by cm db do dr ft go hi hp hr id io ip kg km lb lo me mm ms no of ok on os oz pc pi pm to tv ui up us xp " +
    "ne nw se sw bg fg xy wn",
);
const KNOWN_ABBREVIATIONS = words(
  "bmp btn cmd csv css ctx dst fps gcd gps gst hst html http jpg kph lbl lbs lcm lhs mph msg npc pdf png ppm pst pts pwd rgb " +
    "rhs rng rpm sql sqrt src std txt xml",
);
const VAGUE_WORDS = words(
  "arr array baz blah bool boolean data dict dictionary dummy flag float foo foobar info int integer lis list lst obj object " +
    "something str string stuff temp thing things tmp tuple val var variable variables vars whatever func",
);
/** Words that add nothing to a vague one. */
const FILLERS = words("a an another b c my new other some the this");
const NUMBER_WORDS = words(
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen " +
    "eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million",
);
const NUMBER_FILLERS = words("and const constant int minus negative num number point val value");
const KEYBOARD_RUN = /^(abc|asd|qwe|xyz|zxc|jkl)[a-z]{0,3}$/;

const isNumber = (word: string) => /^\d/.test(word);

/** What is wrong with the name taken by itself, before any custom excuses it. */
export function flawOf(chosen: ChosenName): Flaw | undefined {
  // The word lists are English, and in other scripts a single letter can be a word.
  if (!/^\w+$/.test(chosen.name)) return undefined;
  const parts = wordsOf(chosen.name);
  if (repeatsItsValue(chosen, parts)) return "value";
  const letters = /\d/.test(chosen.name) ? parts.filter((part) => !isNumber(part)) : parts;
  const stem = letters.join("");
  if (stem === "") return undefined;
  // With digits between its letters, as in `b2b`, a name is a term of its own.
  if (stem.length <= 2 && /[a-z]\d+[a-z]/i.test(chosen.name)) return undefined;
  if (stem.length <= 2) return SHORT_WORDS.has(stem) ? undefined : "short";
  if (isVague(letters) || VAGUE_WORDS.has(stem.replace(/^(my|the|new)/, ""))) return "vague";
  return letters.length === 1 && isCryptic(stem) ? "cryptic" : undefined;
}

function repeatsItsValue({ variable }: ChosenName, parts: string[]): boolean {
  const value = variable?.bindings[0].value;
  if (!value) return false;
  const { text } = value;
  const spellsNumber = (part: string) => part === text || NUMBER_WORDS.has(part);
  if (!parts.some(spellsNumber)) return false;
  // `numberOne` and `valueTwo` are the first and second of something, whatever they hold.
  if (parts.length > 1 && variable.name !== variable.name.toUpperCase()) return false;
  const onlyNumbers = parts.every((part) => spellsNumber(part) || NUMBER_FILLERS.has(part));
  return onlyNumbers && isLiteral(value) && /\d/.test(text) && !firstChange(variable);
}

function isVague(letters: string[]): boolean {
  return letters.every(isEmptyWord) && letters.some((word) => VAGUE_WORDS.has(word));
}

function isEmptyWord(word: string): boolean {
  return VAGUE_WORDS.has(word) || FILLERS.has(word) || NUMBER_WORDS.has(word);
}

function isCryptic(word: string): boolean {
  if (KNOWN_ABBREVIATIONS.has(word)) return false;
  return !/[aeiouy]/.test(word) || /^(.)\1*$/.test(word) || KEYBOARD_RUN.test(word);
}
