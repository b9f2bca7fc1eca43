import { CAPITALISED_WORD, LETTER, OPENING_CAPITAL, UnicodePattern } from "../../text/unicode-pattern";
import { isCommonWord, isCourseWord } from "./common-words";
import type { Entry } from "./entries";
import type { Evidence } from "./evidence";
import { isUnfilled } from "./labels";
import { isProse } from "./prose";

const PARTICLES = /^(al|bin|binti|bint|da|de|del|della|den|der|di|dos|du|el|ibn|la|le|ten|ter|van|von|y)$/;
const WORD = new UnicodePattern(String.raw`^\p{L}[\p{L}\p{M}'’.-]*$`);
/** `d'Arcy` is capitalised, though it starts small. */
const UNCAPITALISED = new UnicodePattern(String.raw`^(?!\p{Ll}+['’-]\p{Lu})\p{Ll}`);
const EAST_ASIAN = new UnicodePattern(String.raw`^[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}]`);
const LATER_CAPITAL = new UnicodePattern(String.raw`[\s().]\p{Lu}\p{Ll}`);
const BREAK = /[,;:|/()[\]<>&]| [-–—]+ | (?:and|for|on) | {2}|[^\s,(]*[\d@#][^\s,)]*/;
const CREDIT =
  /(?:^|\b(?:written|made|created|coded|programmed|submitted|done|developed) )by\b|^(?:my name is|i am|name|author)\b/i;
const LEAD_IN = /\bby\b|^ *(?:my name is|i am|name|author)\b/i;
const BORROWED =
  /\b(instructor|prof(essor)?|dr|teacher|ta|taught|provided|based on|adapted|thanks|starter)\b/i;
const ID_NUMBER = /\d{7}/;

/** How surely the entry names the student. `isCodeWord` tells words that the program itself uses, as a title's often are. */
export function nameEvidence(entry: Entry, isCodeWord: (word: string) => boolean): Evidence {
  const { topic, text, continued, line } = entry;
  if (topic === "name" && !continued) return LETTER.test(text) ? "present" : "absent";
  // The student's name may follow the instructor's.
  if (topic === "staff")
    return hasNameInProse(continued ? text : text.replace(/^[^,;|]*/, "")) ? "perhaps" : "absent";
  if (!continued && (topic === "other" || topic === "title")) return "absent";
  if (isUnfilled(text)) return "absent";

  const clauses = text.split(/[,;|]| - /).filter((clause) => !BORROWED.test(clause));
  const vouched = ID_NUMBER.test(line.text) || CREDIT.test(text) || topic === "name";
  const pieces: string[] = [];
  for (const clause of clauses) {
    for (const part of clause.split(LEAD_IN)) pieces.push(...part.split(BREAK));
  }
  // `Byron, Ada` is one name.
  if (/^[^\s,]+, ?[^\s,]+$/.test(text) && clauses.length === 2) pieces.push(text.replace(",", " "));
  const found = pieces.map((piece) => pieceEvidence(trimmedWords(piece), vouched, isCodeWord));

  // After `Tutorial:` a name is more often the teaching assistant's, and inside a sentence it can be anyone's.
  const opensWithName = found[0] === "present" && OPENING_CAPITAL.test(text);
  const mayStandApart = !topic || continued === true || topic === "student-id";
  const isTrusted = () => vouched || (mayStandApart && (opensWithName || !isProse(entry)));
  if (found.includes("present")) return isTrusted() ? "present" : "perhaps";
  return (found.includes("perhaps") && isTrusted()) || clauses.some(hasNameInProse) ? "perhaps" : "absent";
}

/** The words of a piece, without those of the course at either end: `Ada Byron Student Number`. */
function trimmedWords(piece: string): string[] {
  const letter = LETTER.for(piece);
  const words = piece.split(" ").filter((word) => letter.test(word));
  const isKept = (word: string) => !isCourseWord(withoutStop(word));
  return words.slice(Math.max(words.findIndex(isKept), 0), words.findLastIndex(isKept) + 1);
}

function withoutStop(word: string): string {
  return word.endsWith(".") ? word.slice(0, -1) : word;
}

function pieceEvidence(words: string[], vouched: boolean, isCodeWord: (word: string) => boolean): Evidence {
  const parts = words.filter((word, index) => index === 0 || !PARTICLES.test(word));
  if (
    parts.length === 0 ||
    parts.length > 5 ||
    !parts.every((word) => WORD.test(word) && !word.endsWith(".py"))
  )
    return "absent";
  if (EAST_ASIAN.test(parts.join(""))) return eastAsianEvidence(parts.join(""), vouched);

  const rare = parts.filter((word) => !withoutStop(word).split("-").every(isCommonWord));
  const capitalised = parts.every(
    (word, index) => !UNCAPITALISED.test(word) || (index === 0 && PARTICLES.test(word)),
  );
  if (rare.every((word) => word.length === 1)) return "absent";
  if (rare.length < parts.length) {
    if (capitalised) return vouched ? "present" : "perhaps";
    return vouched ? "perhaps" : "absent";
  }
  if (vouched) return "present";
  const isOneStyle = capitalised || (parts.length <= 3 && words.join("") === words.join("").toLowerCase());
  return parts.length > 1 && isOneStyle && !parts.some(isCodeWord) ? "present" : "perhaps";
}

/** These scripts have no capitals and need no spaces, so only the length tells a name from a title. */
function eastAsianEvidence(letters: string, vouched: boolean): Evidence {
  if (letters.length < 2 || letters.length > 7) return "absent";
  return vouched || letters.length <= 3 ? "present" : "perhaps";
}

function hasNameInProse(clause: string): boolean {
  if (!LATER_CAPITAL.test(clause)) return false;
  const words = clause.split(/[\s().]+/);
  const capitalised = CAPITALISED_WORD.for(clause);
  const isNameWord = (word = "") => capitalised.test(word) && !isCommonWord(word);
  return words.some((word, index) => isNameWord(word) && isNameWord(words[index + 1]));
}
