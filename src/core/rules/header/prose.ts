import { OPENING_CAPITAL, UnicodePattern } from "../../text/unicode-pattern";
import { isCommonWord, isCourseWord } from "./common-words";
import type { Entry } from "./entries";
import type { Evidence } from "./evidence";
import { isUnfilled } from "./labels";

const ABOUT_PROGRAM =
  /^(?:this|the following|my) (?:\w+ ){0,2}?(?:program|file|module|script|game|code|app|application|project|assignment)\b|^(?:this is )?(?:an?|the) (?:[\w-]+ ){0,3}?(?:program|game|script|module)\b|^program (?:to|that|which|for)\b|^\w+\.py \w+s\b/i;
const ABOUT_CODE =
  /^(?:(?:this|a|the) )?(?:function|method|loop|constants?|variables?|globals?)\b|\bimport(?:s|ing|ed)?\b|^(?:defin|declar|initiali[sz])\w+ |^here we |^(?:get|load)s? (?:\w+ ){1,3}(?:modules?|library|libraries)\.?$/i;
const FILE_NAME = /(?<!\S)\S+\.py\b/g;
const BOILERPLATE =
  /\bdo not (?:edit|modify|change|remove|delete)\b|\bcopyright\b|all rights reserved|^(?:\w+ )?by \S+(?: \S+){0,3}$|\b(?:is|are|was|were) (?:written|made|provided)$/i;
const ON_LIMITATIONS =
  /\bno (?:known )?(?:limitations|bugs|issues|problems)\b|\blimitations? (?:is|are|include|of)\b|\b(?:bugs|errors|problems|weaknesses) include\b/i;
const SHORTCOMING =
  /\b(?:limit(?:ations?|ed)|bugs?|buggy|errors?|glitch\w*|flaws?|weakness\w*|crash\w*|assum\w+|cannot|can't|unable|sometimes|fails?|incomplete|unfinished|only (?:works|handles|accepts)|(?:does|do|will|did|is|may|might) ?n[o']t|won't|not (?:yet )?(?:implemented|working|handled|finished|finali[sz]ed|complete)|could ?n[o']t|can not|draft|in progress)\b/i;
const UNSPACED_RUN = new UnicodePattern(String.raw`\p{Lo}{8}`);
const WORD = new UnicodePattern(String.raw`\p{L}[\p{L}'’]*`, "g");
const LONGER_WORD = new UnicodePattern(String.raw`\p{L}{2,}`, "g");

/** Whether the entry reads as a sentence, rather than as a name, a title or a course. */
export function isProse({ text }: Entry): boolean {
  return hasWordsOfSentence(text) && !isUnfilled(text) && !BOILERPLATE.test(text);
}

function hasWordsOfSentence(text: string): boolean {
  const words = WORD.allIn(withoutFileNames(text));
  let common = 0;
  let small = 0;
  for (const word of words) {
    if (isCourseWord(word)) continue;
    if (isCommonWord(word)) common++;
    if (!OPENING_CAPITAL.test(word)) small++;
    if (common >= 4 || small >= 4 || (words.length >= 3 && small >= 2 && common > 0)) return true;
  }
  return UNSPACED_RUN.test(text);
}

function withoutFileNames(text: string): string {
  return text.includes(".py") ? text.replace(FILE_NAME, "") : text;
}

export interface Setting {
  /** The student's name or id stands in the same run of comments, so that is no caption for the code below. */
  readonly isInHeader: (entry: Entry) => boolean;
  readonly givesName: (entry: Entry) => boolean;
}

export function descriptionEvidence(entry: Entry, { isInHeader, givesName }: Setting): Evidence {
  const { topic, text, line, continued } = entry;
  if (topic === "description") return text === "" ? "absent" : "present";
  if (topic === "features")
    return text === "" ? "absent" : /functionality/i.test(line.text) ? "present" : "perhaps";
  if (topic === "title") return isProse(entry) ? "present" : ownWords(text).length > 0 ? "perhaps" : "absent";
  if (ABOUT_PROGRAM.test(text) && isProse(entry) && (topic !== "limitations" || continued)) return "present";
  if (topic && !continued)
    return topic !== "limitations" && topic !== "other" && isProse(entry) ? "perhaps" : "absent";
  if (!isProse(entry)) return isTitle(entry, givesName) ? "perhaps" : "absent";
  const mayBeCaption = line.afterImports || line.touchesCode;
  if (ABOUT_CODE.test(text) || topic === "limitations") return "perhaps";
  return !mayBeCaption || line.within || isInHeader(entry) ? "present" : "perhaps";
}

function isTitle(entry: Entry, givesName: Setting["givesName"]): boolean {
  const { text } = entry;
  const words = ownWords(text).filter((word) => word !== "and");
  if (words.length < 2 || isUnfilled(text) || BOILERPLATE.test(text)) return false;
  return words.some(isCommonWord) || !givesName(entry);
}

function ownWords(text: string): string[] {
  return LONGER_WORD.allIn(withoutFileNames(text)).filter((word) => !isCourseWord(word));
}

export function featuresEvidence({ topic, text }: Entry): Evidence {
  if (topic === "features" && text !== "") return "present";
  if (/\b(?:features|functionality) (?:include|are|implemented)\b.*\w/i.test(text)) return "present";
  return /\b(?:features?|implement(?:ed|s)|supports)\b/i.test(text) && !isUnfilled(text)
    ? "perhaps"
    : "absent";
}

export function limitationsEvidence({ topic, text }: Entry): Evidence {
  if (topic === "limitations" && text !== "") return "present";
  if (ON_LIMITATIONS.test(text)) return "present";
  return SHORTCOMING.test(text) && !BOILERPLATE.test(text) && !isUnfilled(text) ? "perhaps" : "absent";
}
