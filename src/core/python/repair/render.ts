import type { Token } from "../lexer/token";

/** A line of the text that the grammar reads. */
export interface Row {
  readonly depth: number;
  readonly tokens: readonly Token[];
}

export interface Rendering {
  readonly text: string;
  /** For each offset in `text`, where a node that starts there starts in the student's text. */
  readonly starts: Int32Array;
  /** The same for a node that ends there. */
  readonly ends: Int32Array;
}

export function rowText(tokens: readonly Token[]): string {
  let text = "";
  for (const token of tokens) text += `${token.text} `;
  return text;
}

/** Writes one statement a line, evenly indented and with no comments: the form that the grammar never misreads. */
export function render(rows: readonly Row[]): Rendering {
  const text = rows.map(({ depth, tokens }) => `${" ".repeat(depth)}${rowText(tokens)}\n`).join("");
  const starts = new Int32Array(text.length + 1);
  const ends = new Int32Array(text.length + 1);
  let at = 0;
  let previousEnd = 0;
  let gap = 0;
  for (const { depth, tokens } of rows) {
    gap += depth;
    for (const { text, start, end } of tokens) {
      for (; gap >= 0; gap--, at++) {
        starts[at] = start;
        ends[at] = previousEnd;
      }
      for (let inside = 1; inside < text.length; inside++, at++) {
        starts[at] = ends[at] = Math.min(start + inside, end);
      }
      previousEnd = end;
      gap = 1;
    }
    gap++;
  }
  return { text, starts: starts.fill(previousEnd, at), ends: ends.fill(previousEnd, at) };
}
