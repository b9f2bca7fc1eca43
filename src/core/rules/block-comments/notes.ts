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
  readonly string?: SyntaxNode;
}

/**
 * Gives a test of whether an entry of `code` has an explanation above it, beside it or in its docstring.
 * Most notes are never asked about, so each is read only when its entry is.
 */
export function explanationTest(
  file: PythonFile,
  code: readonly Entry[],
  ownOnly: boolean,
): (entry: Entry) => boolean {
  const unread = notesBySubject(file, code);
  const explained = new Set<Entry>();
  return (entry) => {
    const notes = unread.get(entry);
    if (!notes) return explained.has(entry);
    unread.delete(entry);
    const isExplained = notes.some((note) => explains(note, file, ownOnly));
    if (isExplained) explained.add(entry);
    return isExplained;
  };
}

function notesBySubject(file: PythonFile, code: readonly Entry[]): Map<Entry, Note[]> {
  const bySubject = new Map<Entry, Note[]>();
  let next = 0;
  for (const note of withoutHeader(notesOf(file), code, file)) {
    while ((code[next]?.node.start ?? Infinity) < note.start) next++;
    const entry = subjectOf(note, code[next - 1], code[next], file);
    if (!entry) continue;
    const others = bySubject.get(entry);
    if (others) others.push(note);
    else bySubject.set(entry, [note]);
  }
  return bySubject;
}

function notesOf({ tree, comments }: PythonFile): readonly Note[] {
  const strings: Note[] = [];
  for (const { node } of outlineOf(tree)) {
    const string = bareString(node);
    if (string) strings.push({ start: string.start, end: string.end, string });
  }
  return strings.length === 0 ? comments : [...comments, ...strings].sort((a, b) => a.start - b.start);
}

function explains(note: Note, file: PythonFile, ownOnly: boolean): boolean {
  if (note.string) return isProse(note.string, file, ownOnly);
  if (ownOnly && file.isStarterComment(note)) return false;
  const text = file.text.slice(note.start, note.end);
  return !isDirective(text) && readLine(text) === "prose";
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
  const hasFields = () => HEADER_FIELD.test(text.slice(paragraph.start, paragraph.end).slice(0, 2000));
  const isHeader = (opensFile && standsApart) || (hasFields() && !namesDefinition(paragraph, code, file));
  if (isHeader) return notes.slice(top.length);
  return notes.slice(Math.max(0, breakAt));
}

/** A function's own comment may have fields too, such as `Name: average`. */
function namesDefinition({ start, end }: Span, code: readonly Entry[], { text }: PythonFile): boolean {
  const name = code.find(({ node }) => node.start > end)?.node.child("name")?.text;
  return name !== undefined && text.slice(start, end).split(/\W+/).includes(name);
}

/** A note is about the code below it, unless it is beside, or indented inside, the code above. */
function subjectOf(note: Span, above: Entry | undefined, below: Entry | undefined, file: PythonFile) {
  if (!above) return below;
  const column = columnOf(note, file);
  const isBeside = file.text.slice(note.start - column, note.start).trim() !== "";
  if (isBeside || (below?.header === above && above.node.type.endsWith("_definition"))) return above;
  if (!below) return column > 0 ? above : undefined;
  return below.depth < above.depth && column > columnOf(below.node, file) ? above : below;
}

function columnOf({ start }: Span, { lines }: PythonFile): number {
  return start - lines.start(lines.lineAt(start));
}
