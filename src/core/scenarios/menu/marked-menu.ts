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
  let belowBlank: MenuOption[] = [];
  let styleBelow = "";
  for (const row of unwrapped(rows).reverse()) {
    const options = lineOptions(row.text, row.marks);
    const isWhole = menu.length > 1;
    if (row.text === "") belowBlank = menu;
    else if (options.length === 0) {
      if (isWhole) break;
    } else {
      const repeats = menu.some(({ key }) => options.some((option) => sameKey(option.key, key)));
      if (isWhole && repeats) return belowBlank.length > 1 ? belowBlank : menu;
      if (isWhole && styleOf(row) !== styleBelow && (belowBlank === menu || isStray(row, menu))) break;
      menu = repeats ? options : [...options, ...menu];
      styleBelow = styleOf(row);
    }
  }
  return menu;
}

function styleOf({ text, marks: [mark] }: Row): string {
  return mark ? text.slice(mark.start, mark.end).replace(/[a-z]+/gi, "a").replace(/\d+/g, "1") : "";
}

/** Nothing in another style comes before option 1, and a bracketed word above lettered options is prose. */
function isStray(row: Row, menu: readonly MenuOption[]): boolean {
  const isWord = row.marks.every(({ key }) => key.length > 2);
  return menu[0]?.key === "1" || describes(row.text) || (isWord && menu.every(({ key }) => key.length < 3));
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
