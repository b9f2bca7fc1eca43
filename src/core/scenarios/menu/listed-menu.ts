import type { KeyList } from "./key-list";
import type { MenuOption } from "./option";
import { couldBeAction, tidied } from "./prose";
import type { Line } from "./screen-lines";
import { wordsOf } from "./words";

/** Gives each key of a prompt its action, from the prompt itself or from the lines above it. */
export function listedMenu({ keys, lead }: KeyList, above: readonly Line[]): MenuOption[] {
  if (keys.join().toLowerCase() === "y,n") return paired(keys, ["yes", "no"]);
  const actions = [actionsInQuestion(lead), actionsAbove(above, keys)].find(
    (texts) => texts.length === keys.length && isInOrder(keys, texts),
  );
  return paired(keys, actions ?? keys.map((key) => (key.length > 1 ? key : "")));
}

function paired(keys: readonly string[], texts: readonly string[]): MenuOption[] {
  return keys.map((key, index) => ({ key, text: tidied(texts[index] ?? "") }));
}

function actionsInQuestion(lead: string): string[] {
  const question = lead.split(/[.!?:]/).findLast((part) => /,| or /.test(part)) ?? "";
  return question.split(/,? or |, /);
}

/** The block of lines nearest above the prompt. If it is too long, only bullets or initials can trim it. */
function actionsAbove(above: readonly Line[], keys: readonly string[]): string[] {
  const end = above.findLastIndex(({ text }) => couldBeAction(text)) + 1;
  const start = above.slice(0, end).findLastIndex(({ text }) => !couldBeAction(text)) + 1;
  const block = above.slice(start, end);
  const bulleted = block.filter((line) => line.bulleted);
  const texts = (bulleted.length > 1 ? bulleted : block).map(({ text }) => text);
  const isEven = new Set(texts.map((text) => text.endsWith("."))).size === 1;
  if (isEven && texts.length === keys.length && keys.every((key) => key.length === 1)) return texts;
  const last = texts.slice(-keys.length);
  const named = keys.filter((key, index) => names(key, last[index] ?? "", last));
  return named.length >= Math.max(2, keys.length - 1) ? last : [];
}

/** False if a key plainly belongs to another action than the one in its place. */
function isInOrder(keys: readonly string[], texts: readonly string[]): boolean {
  const unnamed = keys.filter((key, index) => !names(key, texts[index] ?? "", texts));
  const isAlphabet = "abcdefghij".startsWith(keys.join("").toLowerCase());
  return isAlphabet || !unnamed.some((key) => texts.some((text) => names(key, text, texts)));
}

/** Whether the key starts a word that only this action has. */
function names(key: string, text: string, all: readonly string[]): boolean {
  const others = new Set(all.filter((other) => other !== text).flatMap(wordsOf));
  const [start = key] = wordsOf(key);
  return wordsOf(text).some((word) => word.startsWith(start) && !others.has(word));
}
