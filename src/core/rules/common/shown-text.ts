import { withoutParentheses } from "../../python/expressions";
import type { PythonFile } from "../../python/file";
import type { SyntaxNode } from "../../python/tree";
import { remembered } from "../../remembered";
import type { Span } from "../../text/span";

/** Stands in the text for a value that is known only when the program runs. */
export const VALUE = "\ufffc";
/** Only the start of a longer text is read, which bounds the work of every pattern. */
const MAX_LENGTH = 2000;
const MAX_PARTS = 200;
const ESCAPES: Record<string, string> = { n: "\n", r: "\n", t: " ", "\n": "" };

/** What one call of `print` or `input` puts on the screen. */
export interface Shown {
  readonly call: SyntaxNode;
  readonly text: string;
  /** The first argument, or the call if it has none. */
  readonly at: SyntaxNode;
}

export function isPrint(node: SyntaxNode): boolean {
  return node.type === "call" && node.children[0]?.text === "print";
}

export function isPrompt(node: SyntaxNode): boolean {
  const callee = node.type === "call" ? node.children[0]?.text : undefined;
  return callee === "input" || callee === "raw_input";
}

/** Every print and prompt, in source order. */
export const shownBy = remembered((file: PythonFile): readonly Shown[] =>
  file.tree
    .ofType("call")
    .filter((call) => isPrint(call) || isPrompt(call))
    .map((call) => {
      const values =
        call.child("arguments")?.namedChildren.filter(({ type }) => type !== "keyword_argument") ?? [];
      const text = values.map((value) => textOf(value, file)).join(" ");
      return { call, text: text.slice(0, MAX_LENGTH), at: values[0] ?? call };
    }),
);

/** A string may run over many lines, and a finding should not. */
export function firstLineOf({ start, end }: Span, { lines }: PythonFile): Span {
  return { start, end: Math.min(end, lines.span(lines.lineAt(start)).end) };
}

function textOf(expression: SyntaxNode, file: PythonFile): string {
  let text = "";
  const pending = [expression];
  for (let read = 0, next = pending.pop(); next; read++, next = pending.pop()) {
    if (read === MAX_PARTS) return text + VALUE;
    const node = withoutParentheses(next);
    const parts = partsOf(node, file);
    if (parts) pending.push(...parts.slice(0, MAX_PARTS).reverse());
    else text += node.type === "string" ? contentOf(node) : VALUE;
  }
  return text;
}

/** What is joined, repeated or named here, if that can be told without running the program. */
function partsOf(node: SyntaxNode, file: PythonFile): SyntaxNode[] | undefined {
  if (node.type === "concatenated_string") return node.namedChildren;
  if (node.type === "identifier") {
    const bindings = file.scopes.resolve(node)?.bindings;
    const value = bindings?.length === 1 && bindings[0].kind === "assignment" ? bindings[0].value : undefined;
    return value && [value];
  }
  if (node.type !== "binary_operator") return undefined;
  const operator = node.child("operator")?.type;
  if (operator === "+" || operator === "%") return node.namedChildren;
  const repeated = node.namedChildren.filter(({ type }) => type === "string");
  return operator === "*" && repeated.length > 0 ? repeated : undefined;
}

function contentOf({ children }: SyntaxNode): string {
  let content = "";
  for (const part of children) {
    if (part.type === "string_content") content += part.text;
    else if (part.type === "interpolation") content += VALUE;
  }
  if (!content.includes("\\")) return content;
  return content.replace(/\\([^])/g, (_, char: string) => ESCAPES[char] ?? char);
}
