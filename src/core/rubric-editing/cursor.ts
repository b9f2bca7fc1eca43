import type { Span } from "../text/span";
import type { RubricDocument } from "./document";
import { wordsOf, type Word } from "./words";

/** The word being typed, which may still be empty. Its span is what a completion replaces. */
export interface Cursor extends Pick<Word, "role" | "path" | "flow">, Span {
  /** The rest of the document, as it is laid out with something typed here. */
  readonly document: RubricDocument;
  /** The word is a key that has its colon already. */
  readonly hasColon: boolean;
  readonly quoted: boolean;
  /** How far the word stands from the start of its line's text, as after "- ". */
  readonly hang: number;
}

/** Stands in for the word, so that even an empty one has a place. */
const MARK = "\uE000";
const NAME_CHARACTER = /[\p{L}\p{N}._-]/u;

/** Undefined in a comment and in the midst of a text. */
export function cursorAt(document: RubricDocument, offset: number): Cursor | undefined {
  const { text, lines } = document;
  let [start, end] = [offset, offset];
  while (NAME_CHARACTER.test(text.charAt(start - 1))) start--;
  while (NAME_CHARACTER.test(text.charAt(end))) end++;

  const words = wordsOf(text.slice(0, start) + MARK + text.slice(end));
  const word = words.find((one) => one.start <= start && start < one.end);
  if (!word?.text.startsWith(MARK)) return undefined;
  const quoted = word.start < start;
  return {
    document: { ...document, words: words.filter((one) => one !== word) },
    role: word.role,
    path: word.path,
    flow: word.flow,
    start,
    end,
    hasColon: text[end + Number(quoted)] === ":",
    quoted,
    hang: text.slice(lines.start(lines.lineAt(start)), start).trimStart().length,
  };
}
