import { pairBrackets } from "../../python/lexer/brackets";
import { tokenize } from "../../python/lexer/tokenize";
import { LineIndex } from "../../text/line-index";
import { grouped } from "../../grouped";
import { visible } from "../visible";
import { annotationsOf, type Feedback, type Program } from "./feedback";
import { worthExplaining } from "./notes";
import { effectText } from "./phrases";
import { feedbackText } from "./plain-text";

/** Python obeys the first coding line, so neither the student's own nor any word of the feedback counts as one. */
const CODING_LINE = "# -*- coding: utf-8 -*-";
const PREFIX = "#>";
const KEY = `Lines that start with ${PREFIX} are feedback. Line numbers are those of the file that you handed in.`;
/** Up to 96 characters that end at a space, or else one long word. */
const WRAPPED = /\S.{0,95}(?=\s|$)|\S+/gu;

/** The program, to be saved as UTF-8, with the feedback in comments. It means to Python what it did before. */
export function annotatedSource(feedback: Feedback, program: Program): string {
  const lines = program.text.split("\n");
  const starts = statementStarts(program.text);
  const above = grouped(remarksOn(feedback, program), ({ line }) => starts[line - 1]);
  const shebang = lines[0]?.startsWith("#!") && !lines[0].includes("coding") ? lines[0] : undefined;
  const body = lines.flatMap((code, index) => {
    const indent = /^[ \t]*/.exec(code)?.[0] ?? "";
    const remarks = asComments(above.get(index + 1)?.map(({ text }) => text) ?? []);
    return [...remarks.map((comment) => indent + comment), ...(index === 0 && shebang ? [] : [code])];
  });
  const summary = asComments([...feedbackText(feedback), KEY]);
  return [...(shebang ? [shebang] : []), CODING_LINE, ...summary, "", ...body].join("\n");
}

/** For a student with no program to annotate. */
export function feedbackAsComments(feedback: Feedback): string {
  return [CODING_LINE, ...asComments(feedbackText(feedback)), ""].join("\n");
}

function remarksOn(feedback: Feedback, program: Program): { line: number; text: string }[] {
  const { notes, commentsAt } = annotationsOf(feedback, program);
  const findings = [...worthExplaining(notes)].map((note) => {
    const { line, ruleTitle, message } = note.finding;
    return { line, text: `Line ${line}: ${ruleTitle}. ${message} (${effectText(note)})` };
  });
  const comments = [...commentsAt].flatMap(([line, here]) =>
    line === null ? [] : here.map(({ text }) => ({ line, text: `Line ${line}, from your marker: ${text}` })),
  );
  return [...findings, ...comments].sort((a, b) => a.line - b.line);
}

/** For each line, the nearest at or above it that does not begin inside a string, a bracket or a continued line. */
function statementStarts(text: string): number[] {
  const lines = new LineIndex(text);
  const { tokens } = tokenize(text);
  const { partners } = pairBrackets(tokens);
  const inside = new Uint8Array(lines.count + 1);
  let reach = 0;
  tokens.forEach(({ start, end }, index) => {
    if (start < reach) return;
    reach = Math.max(end, tokens[partners[index] ?? -1]?.end ?? 0);
    inside.fill(1, lines.lineAt(start) + 1, lines.lineAt(reach) + 1);
  });

  const starts = [1];
  for (let line = 2, start = 1; line <= lines.count; line++) {
    if (!inside[line] && !lines.lineText(line - 1).endsWith("\\")) start = line;
    starts.push(start);
  }
  return starts;
}

/** After `visible`, only LF can end a comment, and each line gets its own `#`. */
function asComments(paragraphs: readonly string[]): string[] {
  return paragraphs
    .flatMap((paragraph) => visible(paragraph).split("\n"))
    .flatMap((line) => {
      const indent = line.slice(0, line.length - line.trimStart().length);
      const pieces = line.match(WRAPPED) ?? [""];
      return pieces.map((piece, index) => `${PREFIX} ${indent}${index > 0 ? "  " : ""}${piece}`.trimEnd());
    });
}
