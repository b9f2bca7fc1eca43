import { sum, ZERO } from "../points";
import { worthOf } from "./items";
import { hasMarks, type Branch } from "./nesting";
import { isSectionName, isSentence, kindOfHeading, NOTE } from "./vocabulary";

const PART = /^(?:part|section|task|question|exercise|problem) (?:\d+|[a-z]|[ivx]+)\b/i;

/** The rows that head the rows after them, though nothing is indented under them. */
export function flatHeadings(roots: readonly Branch[]): Set<Branch> {
  const plain = roots.filter((branch, index) => isPlainHeading(branch, roots.slice(index + 1)));
  const marked = roots.filter((branch) => !branch.isTotal && hasMarks(branch));
  const total = roots.findLast(({ isTotal }) => isTotal);
  // If the rows make the total as they stand, none of them is a sum of others.
  const areAllTerms = total?.mark?.value.eq(sum(marked.map(worthOf))) ?? false;
  const byLook = roots.filter(
    (branch, index) => !(areAllTerms && worthOf(branch).gt(0)) && headsItsSum(branch, roots.slice(index + 1)),
  );
  const bySums = plain.length === 0 ? partition(marked, total) : [];
  return new Set([...plain, ...bySums, ...byLook]);
}

const isNote = (branch: Branch) => !hasMarks(branch) && (NOTE.test(branch.text) || isSentence(branch.text));

function isPlainHeading(branch: Branch, after: readonly Branch[]): boolean {
  if (branch.isTotal || hasMarks(branch) || isNote(branch)) return false;
  const next = after.find((other) => !isNote(other));
  if (!next || next.isTotal) return false;
  return hasMarks(next) ? !next.headingLevel : isSectionName(branch.text) && !isSectionName(next.text);
}

function standsOut({ text, isMarkApart, mark }: Branch): boolean {
  const isCapitals = /\p{Lu}{4}/u.test(text) && !/\p{Ll}/u.test(text.replace(/\([^()]*\)/g, ""));
  return isCapitals || PART.test(text) || (isMarkApart && mark !== undefined && !mark.value.lt(0));
}

const followsGap = (branch: Branch) => branch.followsGap && !branch.isTotal;

/** An item may equal the next few by chance, so the row must also look like a heading. */
function headsItsSum(branch: Branch, after: readonly Branch[]): boolean {
  const { mark, text } = branch;
  if (!mark || branch.isTotal || branch.children.some(hasMarks)) return false;
  const looks = [standsOut, followsGap, (one: Branch) => isSectionName(one.text)];
  return looks.some((look) => {
    if (!look(branch)) return false;
    const end = after.findIndex((one) => one.isTotal || look(one) || (!hasMarks(one) && !isNote(one)));
    const run = after.slice(0, end < 0 ? undefined : end).filter(hasMarks);
    // The first row of a key follows no real gap.
    if (run.length === 0 || (look === followsGap && branch.row === 1 && !after.some(followsGap)))
      return false;
    if (kindOfHeading(text) !== "points") return !/: \p{L}/u.test(text);
    if (sum(run.map(worthOf)).eq(mark.value))
      return run.length > 1 || looks.filter((one) => one(branch)).length > 1;
    const isLargest = run.length > 1 && run.every((one) => worthOf(one).lt(mark.value));
    return isLargest && (look === standsOut || (branch.followsGap && isSectionName(text)));
  });
}

/** The headings of a key in which every row is either a sum or one of its terms. */
function partition(marked: readonly Branch[], total?: Branch): Branch[] {
  const heads: Branch[] = [];
  let left = ZERO;
  for (const branch of marked) {
    const value = worthOf(branch);
    if (left.gt(0)) left = left.minus(value);
    else if (value.gt(0)) {
      heads.push(branch);
      left = value;
    }
    if (left.lt(0)) return [];
  }
  const isConfirmed = total?.mark
    ? sum(heads.map(worthOf)).eq(total.mark.value)
    : heads.length > 1 && marked.length >= heads.length * 3;
  return left.eq(0) && isConfirmed && heads.every(({ children }) => children.length === 0) ? heads : [];
}
