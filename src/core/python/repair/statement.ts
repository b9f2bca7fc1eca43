import type { LogicalLine } from "../lexer/logical-lines";
import type { Token } from "../lexer/token";
import type { SyntaxProblem } from "../parsed";

/** A logical line, made ready for the grammar. */
export interface Statement {
  readonly line: LogicalLine;
  /** What the grammar is to read: the line's own tokens, a mended form of them, or a placeholder. */
  readonly tokens: readonly Token[];
  /** The keyword of a block header, or `@` for a decorator. */
  readonly keyword: string | undefined;
  /** Whether the next statement is indented further. */
  readonly leadsIndent: boolean;
  readonly problems: readonly SyntaxProblem[];
  readonly isPlaceholder: boolean;
}

/** Whether the statement is a header whose body is on the lines below. */
export function opensBlock({ keyword, tokens }: Statement): boolean {
  return keyword !== undefined && tokens.at(-1)?.text === ":";
}
