import { UnicodePattern } from "../../text/unicode-pattern";
import { isUnfilled, topicOf, type Topic } from "./labels";
import type { HeaderLine } from "./lines";

/** A stretch of a header line, with the label that it stands under. */
export interface Entry {
  readonly line: HeaderLine;
  readonly topic?: Topic;
  readonly text: string;
  /** The label is on an earlier line. */
  readonly continued?: boolean;
}

/** A colon that is not in a time or an address, or a dash or `=` used like one. */
const SEPARATOR = /:(?!\/\/)(?<!\d:(?=\d))-?| [-–—=]+(?: |$)|=/g;
/** Topics whose value can run over several lines. */
const PROSE: readonly (Topic | undefined)[] = ["description", "features", "limitations"];
const BULLET = /^([-•]|\w[.)] )/;
/** Code even where the variable reads like a label, as in `name = input()`. */
const ASSIGNED_CALL = /^\w+ ?= ?([\w.]+\(|["'[])/;
const CODE =
  /^(def|class) \w+[(:]|^(import|from) [\w.]+( import .*| as \w+)?$|^[\w.[\]]+ ?[-+*/]?= ?\S|^[\w.]+\(.*\)$|^(if|elif|while|for) .*[=<>(].*:$|^(else|try):$|^return\b/;
const ONLY_WORDS = new UnicodePattern(String.raw`^[\p{L} ]+$`);
const LAST_TWO_WORDS = new UnicodePattern(
  String.raw`(?<![\p{L}'])(student|tutorial|last|first|due|python|file|known|program|course|ta|id)(?:'s)? +[\p{L}#]+[. #]*$`,
  "i",
);
const LAST_WORD = new UnicodePattern(String.raw`(?<![\p{L}.])[\p{L}.]+[ #]*$`);

/** `ownLabels` are the instructor's: a line under one of those does not carry on from the line above. */
export function entriesOf(lines: readonly HeaderLine[], ownLabels: readonly string[]): Entry[] {
  const entries: Entry[] = [];
  for (const [index, line] of lines.entries()) {
    if (line.text === "") continue;
    const parts = split(line);
    const first = parts[0];
    if (ASSIGNED_CALL.test(line.text) || (!first?.topic && CODE.test(line.text))) continue;
    const previous = entries.at(-1);
    const isFree = !first?.topic && !ownLabels.some((label) => hasLabel(line, label));
    if (first && isFree && previous && continues(previous, line, lines[index - 1])) {
      parts[0] = { line, topic: previous.topic, text: first.text, continued: true };
    }
    entries.push(...parts);
  }
  return entries;
}

export function hasLabel({ text }: HeaderLine, label: string): boolean {
  return text.toLowerCase().startsWith(`${label.toLowerCase()}:`);
}

function continues(
  { topic, text, line, continued }: Entry,
  next: HeaderLine,
  above: HeaderLine | undefined,
): boolean {
  const gap = next.line - line.line;
  if (!PROSE.includes(topic)) return topic !== undefined && gap === 1 && text === "" && !continued;
  const underHeading = text === "" && above?.line === next.line - 1;
  return gap === 1 || (gap === 2 && (underHeading || BULLET.test(next.text)));
}

/** `Name: Ada  ID: 7` is two entries. */
function split(line: HeaderLine): Entry[] {
  const { text } = line;
  const heading = isHeading(text) ? topicOf(text) : undefined;
  if (heading) return [{ line, topic: heading, text: "" }];
  if (text.search(SEPARATOR) === -1) return [{ line, topic: undefined, text: text.trim() }];

  const entries: Entry[] = [];
  let topic: Topic | undefined;
  let from = 0;
  const close = (end: number) => {
    const value = text.slice(from, end).trim();
    if (topic || value) entries.push({ line, topic, text: topic && isUnfilled(value) ? "" : value });
  };
  for (const { index, 0: separator } of text.matchAll(SEPARATOR)) {
    const label = labelEnding(text.slice(from, index), !topic && from === 0, separator.includes(":"));
    if (!label) continue;
    close(from + label.start);
    topic = label.topic;
    from = index + separator.length;
  }
  close(text.length);
  return entries;
}

function isHeading(text: string): boolean {
  return (
    /(description|purpose|features|limitations|bugs|issues)$/i.test(text) &&
    ONLY_WORDS.test(text) &&
    text.split(" ").length <= 2 &&
    !/^no /i.test(text)
  );
}

/** The label at the end of `text`: all of it if that is one, else its last word or two. */
function labelEnding(text: string, opensLine: boolean, beforeColon: boolean) {
  const whole = opensLine && !/[\d,]/.test(text) ? topicOf(text) : undefined;
  // In `Ada Byron UCID: 7` the first words are a name, not part of the label.
  const hidesName =
    whole && !PROSE.includes(whole) && /^\S+ \S+ +\S/.test(text.trim()) && !/ of /i.test(text);
  if (whole && !hidesName) return { topic: whole, start: 0 };
  if (!beforeColon) return undefined;
  const last = LAST_TWO_WORDS.for(text).exec(text) ?? LAST_WORD.for(text).exec(text);
  const topic = last && topicOf(last[0]);
  if (last && topic) return { topic, start: last.index };
  return whole && { topic: whole, start: 0 };
}
