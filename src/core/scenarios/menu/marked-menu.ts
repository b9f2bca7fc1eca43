import { keysTrail, lineOptions } from "./line-options";
import type { Mark } from "./marks";
import { type MenuOption, sameKey } from "./option";
import { breaksOff, couldBeAction, describes } from "./prose";
import type { Line } from "./screen-lines";

export interface Row extends Line {
  readonly marks: readonly Mark[];
}

/** The last run of options that carry their own keys. */
export function lastMarkedMenu(rows: readonly Row[]): MenuOption[] {
  let menu: MenuOption[] = [];
  let belowBlank = menu;
  let belowProse = menu;
  let styleBelow = "";
  for (const row of unwrapped(rows).reverse()) {
    if (row.text === "") belowBlank = menu;
    else if (row.marks.length === 0) belowProse = menu;
    if (row.marks.length === 0) continue;

    const options = lineOptions(row.text, row.marks);
    const repeats = menu.some(({ key }) => options.some((option) => sameKey(option.key, key)));
    const isAlike = styleOf(row) === styleBelow;
    if (menu.length > 1) {
      if (belowProse === menu && !(isAlike && countsUpTo(options, menu))) break;
      if (repeats) return belowBlank.length > 1 ? belowBlank : menu;
      if (!isAlike && (belowBlank === menu || isStray(row, menu))) break;
    }
    menu = repeats ? options : [...options, ...menu];
    styleBelow = styleOf(row);
  }
  return menu;
}

/** Option 2 belongs with option 3 whatever is printed between them. */
function countsUpTo(options: readonly MenuOption[], menu: readonly MenuOption[]): boolean {
  return parseInt(options.at(-1)?.key ?? "", 36) + 1 === parseInt(menu[0]?.key ?? "", 36);
}

function styleOf({ text, marks: [mark] }: Row): string {
  return mark
    ? text
        .slice(mark.start, mark.end)
        .replace(/[a-z]+/gi, "a")
        .replace(/\d+/g, "1")
    : "";
}

/** Whether a row in another style than the menu below it only looks like an option, as "3 turns to go" does. */
function isStray(row: Row, menu: readonly MenuOption[]): boolean {
  const isWord = row.marks.every(({ key }) => key.length > 2);
  return (
    menu[0]?.key === "1" ||
    styleOf(row) === "1" ||
    describes(row.text) ||
    (isWord && menu.every(({ key }) => key.length < 3))
  );
}

/** Puts an option that was wrapped back on one row. */
function unwrapped(rows: readonly Row[]): Row[] {
  const joined: Row[] = [];
  rows.forEach((row, index) => {
    const above = joined.at(-1);
    const below = rows[index + 1];
    if (!above || !below || !(continues(above, row, below) || completes(above, row))) {
      joined.push(row);
      return;
    }
    const shift = above.text.length + 1;
    const moved = row.marks.map((mark) => ({ ...mark, start: mark.start + shift, end: mark.end + shift }));
    joined.splice(-1, 1, { ...above, text: `${above.text} ${row.text}`, marks: [...above.marks, ...moved] });
  });
  return joined;
}

/** Whether a row without a key is the rest of the option above it. */
function continues(above: Row, row: Row, below: Row): boolean {
  if (above.marks.length === 0 || row.marks.length > 0 || !couldBeAction(row.text)) return false;
  if (keysTrail(above.text, above.marks)) return false;
  const isBetweenOptions = below.marks.length > 0 && styleOf(below) === styleOf(above);
  const runsOn = /^[a-z]/.test(row.text) && (isBetweenOptions || /[A-Z]/.test(above.text));
  return runsOn || row.indent > above.indent || breaksOff(above.text);
}

/** Whether a row that ends with a key is the rest of the row above it. */
function completes(above: Row, row: Row): boolean {
  if (above.marks.length > 0 || !couldBeAction(above.text) || !keysTrail(row.text, row.marks)) return false;
  return breaksOff(above.text) || (/^[a-z]/.test(row.text) && /^[A-Z]\S* \S+ .*\w$/.test(above.text));
}
