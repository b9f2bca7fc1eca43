import { closerFor } from "./brackets";
import {
  ASSIGNMENTS,
  endsMidway,
  HEADER_KEYWORDS,
  outsideBrackets,
  STATEMENT_KEYWORDS,
  words,
  type Token,
} from "./token";

/** One statement or block header, over however many lines of text. */
export interface LogicalLine {
  readonly tokens: readonly Token[];
  readonly first: Token;
  readonly last: Token;
  /** Its quotes and brackets all pair up. */
  readonly balanced: boolean;
  /** The index of a token that the student put on a new line, though Python ends the statement before it. */
  readonly splitAt?: number;
}

const JOINING_WORDS = words("and or");

/** Groups tokens as Python does. A broken statement runs up to the first line that looks like a new one. */
export function logicalLines(tokens: readonly Token[], partners: Int32Array): LogicalLine[] {
  const groups: LogicalLine[][] = [];
  let balanced = true;
  for (const piece of pieces(tokens, partners)) {
    const group = groups.at(-1);
    if (group && continues(group, balanced, piece)) {
      group.push(piece);
      balanced &&= piece.balanced;
    } else {
      groups.push([piece]);
      balanced = piece.balanced;
    }
  }
  return groups.flatMap(join);
}

/** Cuts at each line end that is not inside a pair of brackets. */
function pieces(tokens: readonly Token[], partners: Int32Array): LogicalLine[] {
  const found: LogicalLine[] = [];
  let start = 0;
  let reach = 0;
  let balanced = true;
  tokens.forEach((token, index) => {
    const partner = partners[index] ?? -1;
    reach = Math.max(reach, partner);
    if (token.kind === "opener") balanced &&= tokens[partner]?.text === closerFor(token);
    if (token.kind === "unclosed-string" || (token.kind === "closer" && partner === -1)) balanced = false;
    const next = tokens[index + 1];
    if (index < reach || (next && next.indent === undefined)) return;
    found.push({
      tokens: tokens.slice(start, index + 1),
      first: tokens[start] ?? token,
      last: token,
      balanced,
    });
    start = index + 1;
    balanced = true;
  });
  return found;
}

function join(group: LogicalLine[]): LogicalLine[] {
  const [head] = group;
  if (!head || group.length === 1) return group;
  const tokens = group.flatMap((piece) => piece.tokens);
  const balanced = group.every((piece) => piece.balanced);
  return [
    { tokens, first: head.first, last: tokens.at(-1) ?? head.last, balanced, splitAt: head.tokens.length },
  ];
}

/** Never true in a valid program. */
function continues(group: readonly LogicalLine[], balanced: boolean, next: LogicalLine): boolean {
  const head = group[0];
  const previous = group.at(-1);
  if (!head || !previous || startsWithStatementKeyword(next)) return false;
  const isHeader = HEADER_KEYWORDS.has(head.first.text);
  if (isHeader && endsWithColon(previous.last)) return false;
  if (next.first.text === ":" || JOINING_WORDS.has(next.first.text)) return !endsWithColon(previous.last);
  if (isStringOverTwoLines(previous.last, next.last)) return true;
  const deeper = (next.first.indent?.length ?? 0) > (head.first.indent?.length ?? 0);
  const unfinished =
    previous.last.text === "," || previous.last.kind === "opener" || endsMidway(previous.tokens);
  if (isHeader && next.last.text === ":")
    return !balanced || endsMidway(previous.tokens) || (deeper && unfinished);
  if (isHeader && head.tokens.some(({ text }) => text === ":") && balanced) return false;
  if (balanced) return deeper && previous.last.text !== ":" && (unfinished || next.first.kind === "operator");
  if (next.first.kind === "closer") return true;
  if (isHeader) return unfinished && deeper;
  return deeper
    ? !endsWithColon(previous.last) || !looksLikeStatement(next)
    : unfinished && !looksLikeStatement(next);
}

function endsWithColon({ kind, text }: Token): boolean {
  return text === ":" || (kind === "unclosed-string" && /:\s*(?:#|$)/.test(text));
}

function isStringOverTwoLines(upper: Token, lower: Token): boolean {
  return upper.kind === "unclosed-string" && lower.kind === "unclosed-string" && !/\)\s*$/.test(upper.text);
}

function startsWithStatementKeyword({ first, last }: LogicalLine): boolean {
  if (first.kind !== "keyword") return false;
  return STATEMENT_KEYWORDS.has(first.text) || (HEADER_KEYWORDS.has(first.text) && last.text === ":");
}

function looksLikeStatement({ tokens, first, last }: LogicalLine): boolean {
  if (first.kind !== "name" || last.text === ",") return false;
  return last.text === ")" || outsideBrackets(tokens).some(({ text }) => ASSIGNMENTS.has(text));
}
