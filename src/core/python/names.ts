import { CAPITAL, SMALL_LETTER, UnicodePattern } from "../text/unicode-pattern";

const WORD = new UnicodePattern(String.raw`\p{Lu}?[\p{Ll}\p{Lo}\p{M}]+|\p{Lu}+(?!\p{Ll})|\d+`, "g");
const TWO_LETTERS = new UnicodePattern(String.raw`\p{L}.*\p{L}`);

/** Whether a name has capitals and no small letters, as `MAX_LIVES` and `N` do. */
export function isUpperCase(name: string): boolean {
  return !SMALL_LETTER.test(name) && CAPITAL.test(name);
}

export function hasSeveralLetters(name: string): boolean {
  return TWO_LETTERS.test(name);
}

/** The words and numbers of a name in any style, in lower case: `maxHP_2` gives max, hp and 2. */
export function wordsOf(name: string): string[] {
  if (/^[a-z]+$/.test(name)) return [name];
  return WORD.allIn(name).map((word) => word.toLowerCase());
}

/** Whether Python gives the name its meaning, as with `__init__`. */
export function isDunder(name: string): boolean {
  return name.length > 4 && name.startsWith("__") && name.endsWith("__");
}
