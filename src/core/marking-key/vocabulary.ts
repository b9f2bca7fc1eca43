import type { ItemKind } from "../rubric/rubric";

export const NOTE = /^(?:(?:please )?notes?|n\.?b\.?|important|reminder|warning)(?: ?[:!–—-]| that\b| to\b)/i;
export const ABOUT_CODE =
  /\b(?:style|styling|documentation|design|quality|readab\w+|comment(?:s|ing)|conventions?|structure|formatting|layout|practices?|craft\w*|maintainab\w+|presentation)\b/i;
export const ABOUT_BEHAVIOUR =
  /\b(?:function(?:al|ality|ing)|correctness|features?|behaviou?r|output|input|test(?:s|ing)?|execution|gameplay|game|works?|results?|interface|report|questions?)\b/i;

const PENALTIES =
  /\b(?:penalt(?:y|ies)|deductions?|demerits?|marks? (?:off|lost))$|^(?:penalties|deductions)\b/i;
const BONUSES =
  /^(?:optional )?(?:bonus(?:es)?|extra credit)(?: (?:marks|points|features|tasks|work|items))?$/i;

/** The words before any aside. */
export function headOf(text: string): string {
  return (text.split(/ \(|: | [-–—] /)[0] ?? "").replace(/[ :]+$/, "") || text;
}

export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** What the items under this heading do to a mark. */
export function kindOfHeading(text: string): ItemKind {
  const head = headOf(text);
  if (wordsOf(head).length <= 3 && PENALTIES.test(head)) return "penalty";
  return BONUSES.test(head) || /\((?:bonus|extra credit)\)|: bonus$/i.test(text) ? "bonus" : "points";
}

export function isSectionName(text: string): boolean {
  const head = headOf(text);
  const isUsual = ABOUT_CODE.test(head) || /\b(?:functionality|correctness|testing|features)$/i.test(head);
  return kindOfHeading(head) !== "points" || (isUsual && wordsOf(head).length <= 3);
}

export function isSentence(text: string): boolean {
  const head = text.replace(/\([^()]*\)/g, "").trim();
  const { length } = wordsOf(head);
  if (isSectionName(text) && !/\d ?%/.test(text)) return false;
  return length === 0 || length > 8 || (length > 3 && /[.!]$/.test(head)) || /\d ?%|_{3}/.test(head);
}
