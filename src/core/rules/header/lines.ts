import { bareString, isImport } from "../../python/expressions";
import type { PythonFile } from "../../python/file";
import type { SyntaxNode } from "../../python/tree";
import type { Span } from "../../text/span";
import { isAscii, UnicodePattern } from "../../text/unicode-pattern";

/** Only the start of a longer line is read, which bounds the work of every pattern. */
const MAX_LENGTH = 400;
const NOT_FRAME = /[^\s#*%=~|+/\\─-▟]/;
const LETTER_OR_DIGIT = new UnicodePattern(String.raw`[\p{L}\p{N}]`);
const DIRECTIVE = /^#(!|.*coding[:=]\s*[-\w]|\s*(pylint|type|flake8|noqa|vim?)\s*:)/;
const METADATA = /^__(author|version|date|copyright|description|credits|student_?id)s?__$/;

const ON_A_FUNCTION =
  /^(?:(?:param(?:eter)?|arg(?:ument)?|return)s? ?:|(?:this (?:function|method)|takes|returns)\b)/i;

/** A line of a comment or bare string before the file's first statement. */
export interface HeaderLine extends Span {
  /** Without comment marks, quotes or a frame. Empty for a line that only separates. */
  readonly text: string;
  readonly line: number;
  /** The string or `__author__ = ...` statement that the line is in; absent for a comment. */
  readonly within?: SyntaxNode;
  readonly afterImports: boolean;
  /** Its run of comments ends directly above the first statement, so it may be about that statement only. */
  readonly touchesCode: boolean;
}

type Piece = Span & Pick<HeaderLine, "text" | "within">;

export function headerLines(file: PythonFile): HeaderLine[] {
  const statements = file.tree.root.children;
  const code = firstCode(file);
  const end = code?.start ?? file.text.length;
  const importsAt = statements.find(isImport)?.start ?? end;
  const pieces: Piece[] = [];
  for (const comment of file.comments) {
    if (comment.start >= end) break;
    const piece = commentPiece(comment, file);
    if (piece) pieces.push(piece);
  }
  for (const statement of statements) {
    if (statement === code) break;
    for (const piece of statementPieces(statement, file)) pieces.push(piece);
  }
  pieces.sort((a, b) => b.start - a.start);

  let touching = code ? file.lines.lineAt(end) : 0;
  const lines = pieces.map(({ start, end, text, within }) => {
    const line = file.lines.lineAt(start);
    const touchesCode = line === touching - 1 && !within;
    if (touchesCode) touching = line;
    // Python's own convention puts `__author__` below the imports.
    const afterImports = start > importsAt && within?.type !== "expression_statement";
    return { start, end, text, within, line, afterImports, touchesCode };
  });
  return lines.reverse();
}

function firstCode({ tree }: PythonFile): SyntaxNode | undefined {
  return tree.root.children.find(
    (statement) => statement.named && !isImport(statement) && !bareString(statement) && !metadata(statement),
  );
}

/** The comment on the file's first function, where it is plainly that and other comments stand above it. */
export function functionComment(lines: readonly HeaderLine[], file: PythonFile): HeaderLine[] {
  const run = lines.filter(({ touchesCode }) => touchesCode);
  if (run.length === lines.length || !firstCode(file)?.type.endsWith("_definition")) return [];
  return run.some(({ text }) => ON_A_FUNCTION.test(text)) ? run : [];
}

/** Whether the header may go on in lines that Python refuses, as when a `#` or a closing quote is missing. */
export function mayBeCutShort(file: PythonFile): boolean {
  const { lines, problems } = file;
  if (problems.length === 0) return false;
  const line = lines.lineAt(firstCode(file)?.start ?? file.text.length);
  return problems.some(({ start, python2 }) => {
    const at = lines.lineAt(start);
    return !python2 && at <= line && !/\w\(|=/.test(lines.lineText(at));
  });
}

/** Whether the line speaks to a tool, as `#!` and a coding line do. */
export function isDirective(line: string): boolean {
  return DIRECTIVE.test(line.slice(0, MAX_LENGTH));
}

function commentPiece({ start, end }: Span, { text, lines }: PythonFile): Piece | undefined {
  const comment = text.slice(start, end);
  const followsCode = text.slice(lines.start(lines.lineAt(start)), start).trim() !== "";
  return followsCode || isDirective(comment) ? undefined : { start, end, text: unframed(comment) };
}

function statementPieces(statement: SyntaxNode, file: PythonFile): Piece[] {
  const labelled = metadata(statement);
  if (labelled) return [{ start: statement.start, end: statement.end, text: labelled, within: statement }];
  const string = bareString(statement);
  const strings = string?.type === "concatenated_string" ? string.namedChildren : string ? [string] : [];
  return strings.flatMap((within) => {
    let start = within.children[0]?.end ?? within.start;
    const content = file.text.slice(start, within.children.at(-1)?.start);
    return content.split("\n").map((line) => {
      const piece = { start, end: start + line.length, text: unframed(line), within };
      start = piece.end + 1;
      return piece;
    });
  });
}

/** `__author__ = "Ada"` as the line `author: Ada`. */
function metadata(statement: SyntaxNode): string | undefined {
  const assignment = statement.children[0];
  if (assignment?.type !== "assignment") return undefined;
  const label = METADATA.exec(assignment.child("left")?.text ?? "")?.[1];
  if (label === undefined) return undefined;
  const value = assignment.child("right")?.text.slice(0, MAX_LENGTH) ?? "";
  return `${label.replace("_", " ")}: ${value.replace(/["'[\]]/g, "")}`;
}

function unframed(line: string): string {
  const start = line.search(NOT_FRAME);
  if (start === -1) return "";
  let end = line.length;
  while (!NOT_FRAME.test(line.charAt(end - 1))) end--;
  const inner = line.slice(start, Math.min(end, start + MAX_LENGTH));
  const text = (isAscii(inner) ? inner : inner.normalize("NFKC"))
    .replace(/^[-_]{2,} *|[- ]{3,}$/g, "")
    .replace(/\s{3,}|\t/g, "  ");
  return LETTER_OR_DIGIT.test(text) ? text : "";
}
