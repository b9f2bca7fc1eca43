import { sum } from "../points";
import { flatHeadings } from "./headings";
import { addTo, entryOf, passagesOf, worthOf } from "./items";
import { worth, type Key, type KeySection, type Passage } from "./key";
import type { Line } from "./lines";
import { hasMarks, nested, type Branch } from "./nesting";
import { isGrandTotalLabel, isSubtotalLabel, isTotalLabel, subjectOfTotal } from "./totals";
import { isSectionName, kindOfHeading, NOTE } from "./vocabulary";

const NAMES_THE_WORK =
  /\b(?:rubric|marking|grading|mark scheme)\b|\b(?:assignment|lab|project|homework|hw|exam|quiz|coursework) ?#?\d|^[A-Z]{2,5} ?\d{3}/i;

/** Sorts the lines into a title, sections, items, sums and notes. */
export function outline(all: readonly Line[], headingRows: readonly Passage[]): Key {
  const lines = withBonuses(all);
  const preamble = preambleOf(lines, headingRows);
  const title = preamble.find(({ text }) => text && !NOTE.test(text)) ?? titleOf(lines);
  const key: Key = {
    title: title && [title.text, ...title.details].join(" "),
    stated: title?.mark && { row: title.row, value: title.mark.value },
    notes: preamble
      .filter((line) => line !== title)
      .flatMap((line) => passagesOf({ ...line, children: [], isTotal: false })),
    sections: [],
  };
  const roots = nested(lines.filter((line) => line !== title && !preamble.includes(line)));
  const headings = flatHeadings(roots);
  let open: KeySection | undefined;
  roots.forEach((branch, index) => {
    if (branch.isTotal) {
      const isLast = !roots.slice(index + 1).some((other) => other.isTotal);
      if (!takeTotal(key, branch, isLast)) open = undefined;
    } else if (headings.has(branch) && !(open && isWithinSum(open, branch, roots.slice(index + 1)))) {
      open = addSection(key, branch);
    } else if (!hasMarks(branch)) {
      (open ?? key).notes.push(...passagesOf(branch));
    } else if (isSection(branch, open)) {
      addSection(key, branch);
      open = undefined;
    } else {
      open ??= addSection(key, { ...branch, text: "", details: [], children: [], mark: undefined });
      addTo(open, branch, open.kind);
    }
  });
  return key;
}

/** A plus sign means a bonus, unless it is on most marks. */
function withBonuses(lines: readonly Line[]): readonly Line[] {
  const gains = lines.filter(({ mark }) => mark?.value.gt(0));
  if (gains.filter(({ mark }) => mark?.hasPlus).length * 2 >= gains.length) return lines;
  return lines.map((line) =>
    line.mark?.hasPlus ? { ...line, mark: { ...line.mark, isBonus: true } } : line,
  );
}

/** What stands above the column headings, but for a total and, where they recur, the first section's name. */
function preambleOf(lines: readonly Line[], headingRows: readonly Passage[]): Line[] {
  const start = headingRows[0]?.row ?? 0;
  const above = lines.filter(({ row, text }) => row < start && !isTotalLabel(text));
  if (above.filter(({ mark }) => mark).length > 2) return [];
  const recur = headingRows.some(({ row }) => row > start + 1);
  return above.filter(
    ({ row, text }) => NAMES_THE_WORK.test(text) || !(row === start - 1 && (recur || isSectionName(text))),
  );
}

function titleOf([first, second]: readonly Line[]): Line | undefined {
  if (!first?.text || NOTE.test(first.text) || isTotalLabel(first.text)) return undefined;
  if (first.mark) return NAMES_THE_WORK.test(first.text) && second?.row !== first.row ? first : undefined;
  if (NAMES_THE_WORK.test(first.text) && second?.row !== first.row) return first;
  if (!second || second.row === first.row || isSectionName(first.text)) return undefined;
  return !second.mark || second.followsGap || isSectionName(second.text) ? first : undefined;
}

/** Inside a section whose items are not indented, a row with rows under it is a group. */
function isSection(branch: Branch, open?: KeySection): boolean {
  const hasPoints = branch.children.some((child) => worthOf(child).gt(0));
  if (!branch.children.some(hasMarks)) return false;
  if (branch.mark && !hasPoints && kindOfHeading(branch.text) === "points") return false;
  return !open?.text || branch.headingLevel !== undefined || isSectionName(branch.text);
}

/** A row with no mark is no heading if the next sub-total reaches back across it. */
function isWithinSum(open: KeySection, branch: Branch, after: readonly Branch[]): boolean {
  const end = after.findIndex(({ isTotal }) => isTotal);
  const total = after[end];
  if (branch.mark || !total?.mark || worth(open.items).eq(0) || isSectionName(branch.text)) return false;
  const isOwn = isSubtotalLabel(total.text) || after.slice(end + 1).some(({ isTotal }) => isTotal);
  return isOwn && sum([worth(open.items), ...after.slice(0, end).map(worthOf)]).eq(total.mark.value);
}

function addSection(key: Key, branch: Branch): KeySection {
  const { row, mark, text } = branch;
  const kind = mark?.value.lt(0) ? "penalty" : mark?.isBonus ? "bonus" : kindOfHeading(text);
  const section = { ...entryOf(branch), kind, stated: mark && { row, value: mark.value.abs() } } as const;
  for (const child of branch.children) addTo(section, child, kind);
  key.sections.push(section);
  return section;
}

/** Gives the sum to what it totals. True if that is a group, after which its section goes on. */
function takeTotal(key: Key, total: Branch, isLast: boolean): boolean {
  const section = key.sections.at(-1);
  const stated = total.mark && { row: total.row, value: total.mark.value.abs() };
  const group = section?.items.findLast(({ items }) => items.length > 0);
  const subject = subjectOfTotal(total.text) ?? [];
  const isPart = subject.length > 0 || isSubtotalLabel(total.text);
  const ownSum = section && worth(section.items, section.kind);
  const isOwnSum = stated && !section?.stated && ownSum?.eq(stated.value);
  const endsSection = isPart || !isLast || (isOwnSum && key.sections.some((other) => other.stated));
  const owner = section && endsSection && !isGrandTotalLabel(total.text) ? section : key;
  if (stated && group && owner === section && !isLast && !isOwnSum && group === section.items.at(-1)) {
    if (!group.stated && worth(group.items).eq(stated.value)) {
      group.stated = stated;
      return true;
    }
  }
  if (!stated || (owner.stated && !owner.stated.value.eq(stated.value)))
    owner.notes.push(...passagesOf(total));
  else owner.notes.push(...total.details.map((text) => ({ row: total.row, text })));
  owner.stated ??= stated;
  if (owner === section && section.text === "")
    key.sections.splice(-1, 1, { ...section, text: subject.join(" ") });
  return false;
}
