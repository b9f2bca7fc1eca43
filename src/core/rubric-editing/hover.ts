import { MERGED_BY_ID } from "../rubric/merge";
import type { Span } from "../text/span";
import type { RubricDocument } from "./document";
import { keyDocumentation } from "./documentation";
import { keyNames, valueNames } from "./names";
import { formsAt, keysOf, listAround, REMOVAL } from "./shape";
import type { Word } from "./words";

export interface Hover extends Span {
  readonly markdown: string;
}

export function hoverAt(document: RubricDocument, offset: number): Hover | undefined {
  const word = document.words.find(({ start, end }) => start <= offset && offset <= end);
  const markdown = word && meaningOf(word, document);
  return word && markdown ? { start: word.start, end: word.end, markdown } : undefined;
}

function meaningOf({ text, role, path }: Word, document: RubricDocument): string | undefined {
  const names = role === "key" ? keyNames(document, path) : valueNames(document, path);
  if (names) return names.find(({ name }) => name === text)?.documentation;
  const isRemoval = text === "remove" && MERGED_BY_ID.has(listAround(path));
  const shape = isRemoval ? REMOVAL : keysOf(formsAt(document.kind, path)).get(text);
  return shape && keyDocumentation(shape);
}
