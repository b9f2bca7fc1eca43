import type { Mark } from "./marks";
import type { MenuOption } from "./option";
import { describes, tidied } from "./prose";

/** A comma before "to" goes on with the same option: "(l)eft, to the pantry". */
const SEPARATOR = /,(?! (?:to|into|towards?) )|[;|/]|[.?!] | or | {2}/gi;

/** Shares out the words of a line among its keys. */
export function lineOptions(line: string, marks: readonly Mark[]): MenuOption[] {
  const [first] = marks;
  if (!first) return [];
  const trailing = keysTrail(line, marks);
  const starts = marks.map((mark, index) => {
    const previous = marks[index - 1];
    if (!previous) return firstStart(line, mark, marks.length > 1, trailing);
    if (trailing) return previous.end;
    return mark.inWord ? afterLast(SEPARATOR, line, previous.end, mark.start) : mark.start;
  });
  return marks.map((mark, index) => {
    const before = line.slice(starts[index], mark.start);
    const after = trailing && marks.length > 1 ? "" : line.slice(mark.end, starts[index + 1]);
    const text = before + (mark.inWord ? verbOf(line, mark) + mark.key : " ") + upToQuestion(after);
    return { key: mark.key, text: tidied(text) };
  });
}

/** Whether each key comes after its text, as in "left (l), right (r)". */
export function keysTrail(line: string, marks: readonly Mark[]): boolean {
  const last = marks.at(-1);
  if (!last || marks[0]?.start === 0 || marks.some((mark) => mark.inWord)) return false;
  if (marks.length > 1 && /^(?:[,;]| or )/.test(line.slice(marks[0]?.end))) return true;
  const after = line.slice(last.end);
  return /^\)? ?[.?!]/.test(after) || !/[a-z]/i.test(after);
}

/** Passes over a question or a status that shares the line with the first option. */
function firstStart(line: string, mark: Mark, several: boolean, trailing: boolean): number {
  const isAlternative = line.slice(0, mark.start).endsWith(" or ");
  if ((several || isAlternative) && !trailing && !mark.inWord) return mark.start;
  const ownEnd = line.slice(0, mark.start).search(/\w\W*$/) + 1;
  const stop = mark.inWord ? /[.?!:,] /g : /[.?!:] /g;
  const sentence = afterLast(several ? stop : /\? /g, line, 0, mark.inWord ? mark.start : ownEnd);
  if (!describes(line.slice(sentence, mark.start))) return sentence;
  const clause = afterLast(/[.!,;:] | - /g, line, sentence, mark.inWord ? mark.start : ownEnd);
  return several && describes(line.slice(clause, mark.start)) ? mark.start : clause;
}

function afterLast(separator: RegExp, line: string, start: number, end: number): number {
  const last = [...line.slice(start, end).matchAll(separator)].at(-1);
  if (last) return start + last.index + last[0].length;
  return start === 0 ? 0 : start + line.slice(start, end).lastIndexOf(" ") + 1;
}

/** In "Enter (p)antry" the verb belongs to the action. */
function verbOf(line: string, mark: Mark): string {
  return /^[a-z]+ /i.exec(line.slice(mark.start, mark.end))?.[0] ?? "";
}

function upToQuestion(text: string): string {
  const [asked = ""] = text.split("?");
  return asked.replace(/^([^()]*)\)\W*$/, "$1").replace(/^ *\(([^()]*)\)\W*$/, "$1");
}
