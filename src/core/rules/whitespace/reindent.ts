import type { PythonFile } from "../../python/file";
import type { Entry } from "../../python/outline";
import type { TextEdit } from "../../text/span";
import { indentBefore } from "./indents";

/** Indents every block by `step`. Comments and continuation lines move with their code. */
export function reindent(file: PythonFile, outline: readonly Entry[], step: string): TextEdit[] {
  const { lines } = file;
  const inStrings = linesInStrings(file);
  const starts = outline.filter(({ inline }) => !inline);
  const edits: TextEdit[] = [];
  const move = (line: number, like: Entry | undefined) => {
    if (!like || inStrings.has(line)) return;
    const [old, text] = [indentBefore(like, file), step.repeat(like.depth)];
    const start = lines.start(line);
    if (old !== text && file.text.startsWith(old, start))
      edits.push({ start, end: start + old.length, text });
  };

  starts.forEach((entry, index) => {
    const next = starts[index + 1];
    const lastOfCode = lines.lineAt(next?.gap.start ?? file.tree.nodes.at(-1)?.end ?? 0);
    const nextLine = next ? lines.lineAt(next.node.start) : lines.count + 1;
    for (let line = lines.lineAt(entry.node.start); line < nextLine; line++) {
      const indentWidth = lines.lineText(line).search(/\S/);
      if (indentWidth === -1) continue;
      const indent = lines.lineText(line).slice(0, indentWidth);
      move(line, line <= lastOfCode ? entry : linedUpWith(indent, entry, next, file));
    }
  });
  return edits;
}

/** The code that a comment lines up with: the statement below it, or a block that is still open above. */
function linedUpWith(indent: string, above: Entry, below: Entry | undefined, file: PythonFile) {
  if (below && indentBefore(below, file) === indent) return below;
  let entry: Entry | undefined = above;
  while (entry && indentBefore(entry, file) !== indent) entry = entry.header;
  return entry;
}

/** The lines that start between a string's quotes. */
function linesInStrings({ tree, lines }: PythonFile): Set<number> {
  const inside = new Set<number>();
  for (const { start, end } of tree.ofType("string")) {
    for (let line = lines.lineAt(end); lines.start(line) > start; line--) inside.add(line);
  }
  return inside;
}
