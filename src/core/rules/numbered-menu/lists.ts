import { UnicodePattern } from "../../text/unicode-pattern";
import { VALUE, type Shown } from "../common/shown-text";

interface Item {
  readonly number: number;
  readonly label: string;
  readonly source: Shown;
  /** The place of `source` among all that the file shows. */
  readonly place: number;
  /** What `source` shows before the item. */
  readonly lead: string;
}

export type NumberedList = [Item, ...Item[]];

/** `1. Open`, `2)Enter`, `[3] Quit`, `'4' to rest`, `5 for help`. */
const NUMBER_FIRST = new UnicodePattern(
  String.raw`(?<![\w.$-])[(['"]?(\d{1,2})(?:['"\])]? (?:to|for) |['"]? ?[.):\]=>-]{1,3}) {0,8}(?=['"(]?[\p{L}\ufffc])`,
  "g",
);
/** `Open the door (1)`, `To rest, press 2`. */
const NUMBER_LAST = new UnicodePattern(
  String.raw`(\p{L}[\p{L} ']{1,60}?),? (?:[([](\d)[)\]]|(?:press|type|enter) (\d)\b)`,
  "gi",
);
/** What may stand before the first number of a line. After any other word it is part of a name, as in `Player 1:`. */
const LEAD_IN = new UnicodePattern(
  String.raw`(?:^|[^\p{L}\s]|\b(?:press|type|enter|choose|select|input|option|or|and))\s*$`,
  "i",
);
const NUMBER_WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
const ORDINALS = ["", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"];
const OFFERS_LETTER = new UnicodePattern(String.raw`[(['"]\p{L}[)\]'"]`);
const WORD = new UnicodePattern(String.raw`[\p{L}\d]+`, "g");
/** A longer list runs out of natural letters. */
const MOST_ITEMS = 9;
/** How many other prints may stand between two items. */
const MOST_BETWEEN = 3;

/** Each list of items that count up from 0 or 1, in however many prints. */
export function numberedLists(shown: readonly Shown[]): NumberedList[] {
  const lists: NumberedList[] = [];
  for (const item of shown.flatMap(itemsOf)) {
    const list = lists.at(-1);
    const last = list?.at(-1);
    if (last && carriesOn(last, item)) list?.push(item);
    else if (item.number <= 1) lists.push([item]);
  }
  return lists.filter(({ length }) => length > 1);
}

/** Branches may word one item in two ways, and `0. Quit` often comes last. */
function carriesOn(last: Item, { number, place }: Item): boolean {
  const fits = number === last.number + 1 || (last.number > 1 && (number === last.number || number === 0));
  return fits && place - last.place <= MOST_BETWEEN + 1;
}

function itemsOf(source: Shown, place: number): Item[] {
  if (!/\d/.test(source.text)) return [];
  let lead = "";
  return source.text.split("\n").flatMap((line) => {
    const found = /\d/.test(line) ? (numberFirst(line) ?? numberLast(line)) : [];
    const items = found.map(({ number, label, at }) => ({
      number,
      label: trimmed(label),
      source,
      place,
      lead: lead + line.slice(0, at),
    }));
    lead += `${line}\n`;
    return items;
  });
}

function numberFirst(line: string) {
  const marks = [...line.matchAll(NUMBER_FIRST.for(line))];
  if (!marks[0] || !LEAD_IN.test(line.slice(0, marks[0].index).slice(-20))) return undefined;
  return marks.map((mark, index) => ({
    number: Number(mark[1]),
    label: line.slice(mark.index + mark[0].length, marks[index + 1]?.index),
    at: mark.index,
  }));
}

function numberLast(line: string) {
  // The pattern tries sixty labels at each letter, so it runs only where one could end.
  if (!/[ ([]\d/.test(line)) return [];
  return [...line.matchAll(NUMBER_LAST.for(line))].map(
    ({ 1: label = "", 2: inBrackets, 3: pressed, index }) => ({
      number: Number(inBrackets ?? pressed),
      label,
      at: index,
    }),
  );
}

function trimmed(label: string): string {
  return label.slice(0, 80).replace(/(?:[\s,.;:|*]|\b(?:or|and|press|type|enter)\b)+$/i, "");
}

/** Whether letters would serve better: the items are fixed words, and their numbers mean nothing. */
export function hasNaturalLetters(list: NumberedList): boolean {
  const names = new Set(list.map(({ label }) => label.replace(/\d/g, "")));
  const natural = list.filter(({ number, label }) => {
    const own = [String(number), NUMBER_WORDS[number], ORDINALS[number]];
    return WORD.allIn(label.toLowerCase()).some((word) => own.includes(word));
  });
  return (
    list.length <= MOST_ITEMS &&
    names.size > 1 &&
    natural.length < 2 &&
    !list.some(({ label }) => label.startsWith(VALUE)) &&
    !list.every(({ label }) => OFFERS_LETTER.test(label))
  );
}
