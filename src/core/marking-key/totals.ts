import { isSectionName, wordsOf } from "./vocabulary";

const TOTAL =
  /\b(?:(?:sub ?-? ?)?totals?|sum|overall|out of|max(?:imum)?|possible|available|altogether|in all|final)\b/gi;
const WHOLE = /\b(?:grand|overall|final|assignment|lab|project|homework|altogether)\b/i;
const FILLER = new Set(
  "for of the this all marks mark points pts score grade section part category grand assignment lab project homework before after bonus deductions penalties".split(
    " ",
  ),
);

/** What is being totalled: "style" in "Sub-total for style". Undefined if the text has no word for a total. */
export function subjectOfTotal(text: string): string[] | undefined {
  const label = text.replace(/\([^()]*\)/g, "");
  const rest = label.replace(TOTAL, " ");
  return rest === label
    ? undefined
    : wordsOf(rest).filter((word) => !FILLER.has(word) && !/^(\d+|.)$/.test(word));
}

/** "Style total" is a sum and "Prints the total" is an item: only a sum names nothing but a heading. */
export function isTotalLabel(text: string, headings: readonly string[] = []): boolean {
  const subject = subjectOfTotal(text);
  if (!subject || subject.length > 4) return false;
  if (subject.length === 0) return true;
  if (/^(?:sub ?-? ?total(?: for\b| ?[:–—-])|total for\b)/i.test(text)) return true;
  if (!/\btotal|subtotal|\bsum\b/i.test(text)) return false;
  const namedBy = (heading: string) => subject.every((word) => wordsOf(heading).includes(word));
  return headings.some(namedBy) || (subject.length <= 2 && isSectionName(subject.join(" ")));
}

export const isSubtotalLabel = (text: string) => /\bsub ?-? ?total|\b(?:section|part|category)\b/i.test(text);
export const isGrandTotalLabel = (text: string) => WHOLE.test(text) && subjectOfTotal(text)?.length === 0;
