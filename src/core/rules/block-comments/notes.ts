import { bareString, isImport } from "../../python/expressions";
import type { PythonFile } from "../../python/file";
import { outlineOf, type Entry } from "../../python/outline";
import type { SyntaxNode } from "../../python/tree";
import type { Span } from "../../text/span";
import { isDirective } from "../header/lines";
import { readLine } from "./prose";

const HEADER_FIELD =
  /\b(?:name|author|student|ucid|id|date|version|course|limitations)\b[^:\n]{0,12}:|\b(?:tutorial|assignment|lab|version) ?#?T?\d|\b\d{7,9}\b|\bthis program\b|^\W*(?:(?:written|created|made) )?by \S+ \S+$/im;

/** A comment, or a string that stands as one. */
interface Note extends Span {
  readonly explains: boolean;
}

/** The entries that have an explanation above them, beside them or in their docstring. */
export function explainedEntries(file: PythonFile, ownOnly: boolean): Set<Entry> {
  const outline = outlineOf(file.tree);
  const code = outline.filter(({ node }) => !bareString(node));
  const explained = new Set<Entry>();
  let next = 0;
  for (const note of withoutHeader(notesOf(file, outline, ownOnly), code, file)) {
    while ((code[next]?.node.start ?? Infinity) < note.start) next++;
    const entry = note.explains ? subjectOf(note, code[next - 1], code[next], file) : undefined;
    if (entry) explained.add(entry);
  }
  return explained;
}

function notesOf(file: PythonFile, outline: readonly Entry[], ownOnly: boolean): Note[] {
  const comments = file.comments.map((comment) => {
    const text = file.text.slice(comment.start, comment.end);
    const isGiven = ownOnly && file.isStarterComment(comment);
    return { ...comment, explains: !isGiven && !isDirective(text) && readLine(text) === "prose" };
  });
  const strings = outline
    .flatMap(({ node }) => bareString(node) ?? [])
    .map((string) => ({ start: string.start, end: string.end, explains: isProse(string, file, ownOnly) }));
  return [...comments, ...strings].sort((a, b) => a.start - b.start);
}

/** Students also switch code off by putting quotes around it. */
function isProse(string: SyntaxNode, file: PythonFile, ownOnly: boolean): boolean {
  const firstLine = file.lines.lineAt(string.start);
  const kinds = string.text
    .split("\n")
    .filter((_, index) => !ownOnly || !file.isStarter(file.lines.span(firstLine + index)))
    .map((line) => readLine(line.replace(/^[ru]?["']+|"""|'''/gi, "")));
  const count = (kind: string) => kinds.filter((other) => other === kind).length;
  return count("prose") > 0 && count("prose") * 2 >= count("code");
}

/** Of what stands before the first statement, only the last paragraph can be about that statement. */
function withoutHeader(notes: readonly Note[], code: readonly Entry[], file: PythonFile): readonly Note[] {
  const { lines, text } = file;
  const first = code.find(({ node }) => !isImport(node))?.node.start ?? text.length;
  const top = notes.filter(({ start }) => start < first);
  const breakAt = top.findLastIndex(({ start }, index) => {
    const above = top[index - 1];
    return !above || lines.lineAt(start) > lines.lineAt(above.end) + 1;
  });
  const paragraph = { start: top[breakAt]?.start ?? 0, end: top.at(-1)?.end ?? 0 };
  const opensFile = breakAt === 0 && paragraph.start < (code[0]?.node.start ?? 0);
  const standsApart = text[paragraph.start] !== "#" || lines.lineAt(first) > lines.lineAt(paragraph.end) + 1;
  const isHeader = opensFile && standsApart;
  const hasFields = HEADER_FIELD.test(text.slice(paragraph.start, paragraph.end).slice(0, 2000));
  if (isHeader || (hasFields && !namesDefinition(paragraph, code, file))) return notes.slice(top.length);
  return notes.slice(Math.max(0, breakAt));
}

/** A function's own comment may have fields too, such as `Name: average`. */
function namesDefinition({ start, end }: Span, code: readonly Entry[], { text }: PythonFile): boolean {
  const name = code.find(({ node }) => node.start > end)?.node.child("name")?.text;
  return name !== undefined && text.slice(start, end).split(/\W+/).includes(name);
}

/** A note is about the code below it, unless it is beside, or indented inside, the code above. */
function subjectOf(note: Span, above: Entry | undefined, below: Entry | undefined, { lines }: PythonFile) {
  if (!above) return below;
  const column = ({ start }: Span) => start - lines.start(lines.lineAt(start));
  const isBeside = lines.lineText(lines.lineAt(note.start)).slice(0, column(note)).trim() !== "";
  if (isBeside || (below?.header === above && above.node.type.endsWith("_definition"))) return above;
  if (!below) return column(note) > 0 ? above : undefined;
  return column(note) > column(below.node) && below.depth < above.depth ? above : below;
}
