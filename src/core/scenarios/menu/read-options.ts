import { type KeyList, keyList } from "./key-list";
import { lineOptions } from "./line-options";
import { listedMenu } from "./listed-menu";
import { lastMarkedMenu } from "./marked-menu";
import { findMarks, findWordMarks } from "./marks";
import { type MenuOption, sameKey } from "./option";
import { type Line, screenLines } from "./screen-lines";

/** The options of the last menu in what a program has printed, which ends with its prompt. */
export function readOptions(screen: string): MenuOption[] {
  const lines = screenLines(screen);
  const lists = lines.map(({ text }) => listOfKeys(text));
  const rows = lines.map((line, index) => ({ ...line, marks: lists[index] ? [] : findMarks(line.text) }));
  const marked = lastMarkedMenu(rows);
  const menu = marked.length > 0 ? withInnerKeys(marked, lines) : wordMenu(lines);

  const at = lists.findLastIndex((list) => list !== undefined);
  const list = lists[at];
  if (!list || rows.slice(at).some(({ marks }) => marks.length > 0)) return menu;
  const listed = (key: string): string | undefined => list.keys.find((other) => sameKey(other, key));
  if (menu.some(({ key }) => listed(key)))
    return menu.map(({ key, text }) => ({ key: listed(key) ?? key, text }));
  if (!list.told && menu.length > 1) return menu;
  const isInPrompt = lines.slice(at + 1).filter(({ text }) => text !== "").length <= (list.told ? 2 : 1);
  return isInPrompt ? listedMenu(list, lines.slice(0, at)) : [];
}

/** "1. Type left or right" is an option, and lists no keys. */
function listOfKeys(line: string): KeyList | undefined {
  const list = keyList(line);
  return list && findMarks(list.lead).length === 0 ? list : undefined;
}

/** In "1. Turn left (l)" the number only counts the options, unless the prompt asks for it. */
function withInnerKeys(menu: MenuOption[], lines: readonly Line[]): MenuOption[] {
  const prompt = lines.findLast(({ text }) => text !== "")?.text ?? "";
  const isNumbered = menu.every(({ key }) => /^\d+$/.test(key));
  if (!isNumbered || /\D\d|\bnumber\b/i.test(prompt)) return menu;
  const inner = menu.map(({ text }) => lineOptions(text, findMarks(text)));
  return inner.every((options) => options.length === 1) ? inner.flat() : menu;
}

/** Two such lines may be the status of two things. */
function wordMenu(lines: readonly Line[]): MenuOption[] {
  const menu = lastMarkedMenu(lines.map((line) => ({ ...line, marks: findWordMarks(line.text) })));
  return menu.length > 2 ? menu : [];
}
