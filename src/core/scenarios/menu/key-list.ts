import { describes } from "./prose";

/** Keys that a prompt lists without saying what each does. */
export interface KeyList {
  readonly keys: readonly string[];
  /** False if the words are only the alternatives of a question, as in "Go left or right?". */
  readonly told: boolean;
  /** What comes before the list on its line. */
  readonly lead: string;
}

const SEPARATOR = /,? or |, ?| ?[/|] ?/i;
const KEY = /^[('"[<]?(\w{1,20})[)'"\]>]?$/;
const BRACKETED = /[([<]([^()[\]<>]{3,100})[)\]>][^\w]*$/;
const AFTER_KEYS = /(?<=\b\w[)'"\]]?(?:,|,? or|\/) ?[('"[]?\w[)'"\]]?) (?:to|and|then) [a-z ]+$/i;
const TELLS = /\b(?:type|enter|press|input)(?: in| either| one of| your \w+)?:? $/i;
const OFFERS = /\b(?:choose|pick|select|options|choices|commands)\b/i;

/** Reads "Choice (o/l/r):", "Type left, right or back" and "Go to the door, pantry or kitchen?". */
export function keyList(line: string): KeyList | undefined {
  return bracketedList(line) ?? openList(line);
}

function bracketedList(line: string): KeyList | undefined {
  const match = BRACKETED.exec(line);
  const items = match?.[1]?.trim().replace(/^(?:type|enter|press) /i, "");
  const keys = keysOf(items?.split(SEPARATOR) ?? []);
  return match && keys ? { keys, told: true, lead: line.slice(0, match.index) } : undefined;
}

function openList(line: string): KeyList | undefined {
  const body = line.slice(0, line.search(/[\w)'"\]][^\w)'"\]]*$/) + 1);
  const sentence =
    body
      .split(/[.!?] /)
      .at(-1)
      ?.replace(AFTER_KEYS, "") ?? "";
  const [opening = "", ...rest] = sentence.replace(/^(?:sorry|please|ok|now), /i, "").split(SEPARATOR);
  const lead = opening.slice(0, opening.lastIndexOf(" ") + 1);
  const others = rest.map((item, index) => (index === 0 ? item : item.replace(/^go /, "")));
  const keys = keysOf([opening.slice(lead.length), ...others]);
  if (!keys) return undefined;
  // "Enter pantry or kitchen?" is about walking, and "Which way, friend?" offers nothing.
  const walks = /enter $/i.test(lead) && line.endsWith("?");
  const told = (TELLS.test(lead) && !walks) || keys.every((key) => key.length === 1);
  const hasAlternatives = keys.length > 2 || / or |\//.test(sentence);
  const asks = OFFERS.test(lead) || (/[?:>]$/.test(line) && hasAlternatives && !describes(lead));
  return told || asks ? { keys, told, lead } : undefined;
}

function keysOf(items: readonly string[]): string[] | undefined {
  const keys = items.flatMap((item) => KEY.exec(item.trim())?.[1] ?? []);
  return keys.length > 1 && keys.length === items.length ? keys : undefined;
}
