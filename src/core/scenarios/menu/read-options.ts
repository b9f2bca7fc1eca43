import { type KeyList, keyList } from "./key-list";
import { listedMenu } from "./listed-menu";
import { lastMarkedMenu } from "./marked-menu";
import { findMarks, findWordMarks } from "./marks";
import { type MenuOption, sameKey } from "./option";
import { describes } from "./prose";
import { type Line, screenLines } from "./screen-lines";

/** The options of the last menu in what a program has printed, which ends with its prompt. */
export function readOptions(screen: string): MenuOption[] {
  const lines = screenLines(screen);
  const lists = lines.map(({ text }) => listOfKeys(text));
  const rows = lines.map((line, index) => ({ ...line, marks: lists[index] ? [] : findMarks(line.text) }));
  const marked = lastMarkedMenu(rows);
  const menu = marked.length > 0 ? marked : wordMenu(lines);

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

/** Not "1. Type left or right", which is one option, nor "The lock is left or right:", which is none. */
function listOfKeys(line: string): KeyList | undefined {
  const list = keyList(line);
  if (!list || findMarks(list.lead).length > 0) return undefined;
  return list.told || !describes(list.lead) ? list : undefined;
}

/** Two such lines may be the status of two things. */
function wordMenu(lines: readonly Line[]): MenuOption[] {
  const menu = lastMarkedMenu(lines.map((line) => ({ ...line, marks: findWordMarks(line.text) })));
  return menu.length > 2 ? menu : [];
}
