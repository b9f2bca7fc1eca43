import type { MenuOption } from "./option";
import { wordsOf } from "./words";

/** An option fits if it has every word of one `means` phrase and of no `not` phrase. */
export interface Choice {
  /** Earlier phrases are preferred. */
  readonly means: readonly string[];
  readonly not: readonly string[];
}

const IDIOM = /\b(?:all right|that's right|right (?:now|away|here|back)|(?:you|i) left)\b/gi;
const STATUS =
  /[([](?:it is |it's )?(?:current|now\b|was\b)[^()[\]]*[)\]]|\b(?:it is|it's|currently) [^.,;!)]*/gi;
const ORIGIN = /\bfrom (?:the )?(?:left|right|cent(?:er|re)|middle)\b/gi;
const WHEREABOUTS = /\b(?:on (?:your|the)|to your) (?:left|right)\b/gi;
const GOES_BACK = /\b(?:back|return|leave|exit)\b/i;
const NEGATED = /\b(?:don'?t|do not|never|without) \w+(?: (?:the|its|any) \w+)?/gi;

/** The options that fit the earliest phrase that any fits. */
export function bestFits(options: readonly MenuOption[], choice: Choice): MenuOption[] {
  for (const phrase of choice.means) {
    for (const reading of [action, actionAndPlace]) {
      const fitting = options.filter((option) => {
        const text = reading(option);
        return says(text, phrase) && !choice.not.some((unwanted) => says(text, unwanted));
      });
      if (fitting.length > 0) return fitting;
    }
  }
  return [];
}

function action(option: MenuOption): string {
  return actionAndPlace(option).replace(WHEREABOUTS, ",");
}

/** "The doorway on your right" is a way to go right, but "go back (on your right)" is not. */
function actionAndPlace({ key, text }: MenuOption): string {
  const meant = text
    .replace(IDIOM, (idiom) => (/back$/i.test(idiom) ? "back" : ","))
    .replace(STATUS, ",")
    .replace(ORIGIN, ",");
  const placed = GOES_BACK.test(meant) ? meant.replace(WHEREABOUTS, ",") : meant;
  return key.length > 1 ? `${key}, ${placed}` : placed;
}

/** "Don't change it" says "do not change", and does not say "change". */
function says(text: string, phrase: string): boolean {
  const wanted = wordsOf(phrase);
  const isNegative = wanted.some((word) => ["not", "never", "without"].includes(word));
  const words = new Set(wordsOf(isNegative ? text : text.replace(NEGATED, ",")));
  return wanted.length > 0 && wanted.every((word) => words.has(word));
}
