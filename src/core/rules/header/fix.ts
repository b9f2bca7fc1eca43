import type { PythonFile } from "../../python/file";
import type { Fix } from "../../python/parsed";
import type { SyntaxNode } from "../../python/tree";
import type { TextEdit } from "../../text/span";
import { isDirective, type HeaderLine } from "./lines";

/** Adds a line for each label, to the header that `anchor` is in, or else as a new header. */
export function insertLabels(
  labels: string[],
  anchor: HeaderLine | undefined,
  lines: readonly HeaderLine[],
  file: PythonFile,
): Fix {
  const texts = labels.map((label) => `${label}:`);
  const title =
    labels.length === 1 ? `Add a ${labels.join()} line to the header` : "Add the missing lines to the header";
  const inString = anchor?.within && intoString(texts, anchor.within, file);
  const edit =
    inString ??
    (anchor && !anchor.within ? intoComments(texts, anchor, lines, file) : asNewHeader(texts, file));
  return { title, edits: [edit] };
}

function asNewHeader(texts: string[], { lines }: PythonFile): TextEdit {
  let line = 1;
  while (line < lines.count && isDirective(lines.lineText(line))) line++;
  // The blank line keeps the comment below from reading as the last label's value.
  const gap = lines.lineText(line).trim() === "" ? "" : "\n";
  return insertion(lines.start(line), texts.map((text) => `# ${text}\n`).join("") + gap);
}

/** After the last words of the anchor's run of comments, which keeps the new lines inside a frame. */
function intoComments(
  texts: string[],
  anchor: HeaderLine,
  lines: readonly HeaderLine[],
  file: PythonFile,
): TextEdit {
  const following = lines.slice(lines.indexOf(anchor));
  const run = following.filter(({ line, within }, index) => line === anchor.line + index && !within);
  const last = run.findLast(({ text }) => text !== "") ?? anchor;
  const marker = /^#[#%*|]* ?/.exec(file.text.slice(anchor.start, anchor.end))?.[0] ?? "# ";
  const added = texts.map((text) => `\n${marker}${text}`).join("");
  const next = following[following.indexOf(last) + 1];
  return insertion(last.end, added + (next?.line === last.line + 1 && next.text !== "" ? "\n" : ""));
}

function intoString(texts: string[], string: SyntaxNode, { lines, text }: PythonFile): TextEdit | undefined {
  const close = string.children.at(-1);
  const isPlainLong = /^[ru]?("""|''')$/i.test(string.children[0]?.text ?? "");
  if (!close || !isPlainLong || texts.some((label) => /["'\\]/.test(label))) return undefined;
  const lineStart = lines.start(lines.lineAt(close.start));
  const added = texts.map((label) => `${label}\n`).join("");
  return text.slice(lineStart, close.start).trim() === ""
    ? insertion(lineStart, added)
    : insertion(close.start, `\n${added}`);
}

function insertion(at: number, text: string): TextEdit {
  return { start: at, end: at, text };
}
