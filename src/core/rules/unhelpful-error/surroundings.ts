import { calledName } from "../../python/expressions";
import type { SyntaxNode } from "../../python/tree";
import { isPrompt, type Shown } from "../common/shown-text";

/** How many statements away the rest of a message is looked for. */
const REACH = 12;
const QUIET = new Set(["expression_statement", "pass_statement", "global_statement", ";"]);

interface Message {
  /** The complaint and the prints beside it. */
  readonly parts: readonly Shown[];
  /** The question that the user sees straight after them. */
  readonly prompt: Shown | undefined;
  /** Another of the student's functions is called next, and may say more. */
  readonly goesOn: boolean;
}

/** Gives a function that finds all that the user sees along with a complaint. */
export function messagesAround(shown: readonly Shown[]): (complaint: Shown) => Message {
  const byStatement = new Map(shown.map((one) => [statementOf(one.call), one]));
  const printing = new Set(shown.map(({ call }) => functionAround(call)));

  return (complaint) => {
    const statement = statementOf(complaint.call);
    const parts = [complaint];
    for (let above = previous(statement); above && parts.length < REACH; above = previous(above)) {
      const one = byStatement.get(above);
      if (!one || isPrompt(one.call)) break;
      parts.push(one);
    }
    let next = isPrompt(complaint.call) ? undefined : following(statement);
    for (let steps = 0; next && steps < REACH; steps++, next = following(next)) {
      const one = byStatement.get(next);
      const isBeside = next.parent === statement.parent && next.index > statement.index;
      if (one && isPrompt(one.call)) return { parts, prompt: one, goesOn: false };
      if (one && isBeside) parts.push(one);
      // A menu that the loop shows every time is no part of the error message.
      else if (one && one.text.trim() !== "") break;
      else if (isBeside && callsPrinter(next, printing)) return { parts, prompt: undefined, goesOn: true };
    }
    return { parts, prompt: undefined, goesOn: false };
  };
}

function statementOf(node: SyntaxNode): SyntaxNode {
  let statement = node;
  while (statement.parent && !holdsStatements(statement.parent)) statement = statement.parent;
  return statement;
}

function holdsStatements({ type }: SyntaxNode): boolean {
  return type === "block" || type === "module";
}

function functionAround(node: SyntaxNode): string | undefined {
  return node.ancestor("function_definition")?.child("name")?.text;
}

function callsPrinter(statement: SyntaxNode, printing: ReadonlySet<string | undefined>) {
  if (statement.type !== "expression_statement" && statement.type !== "return_statement") return false;
  return statement.descendants().some((node) => {
    const name = calledName(node);
    return name !== undefined && name !== functionAround(statement) && printing.has(name);
  });
}

function previous(statement: SyntaxNode): SyntaxNode | undefined {
  let node = statement.tree.nodes[statement.index - 1];
  while (node && node.parent !== statement.parent) node = node.parent;
  return node?.type === "expression_statement" ? node : undefined;
}

/** The statement that runs next, if there is only one that can. A loop is taken to go round again. */
function following(statement: SyntaxNode): SyntaxNode | undefined {
  if (statement.type === "continue_statement")
    return firstInside(statement.ancestor("while_statement", "for_statement"));
  if (statement.type === "try_statement" || statement.type === "while_statement")
    return firstInside(statement);
  if (!QUIET.has(statement.type)) return undefined;
  for (let done = statement; done.parent; done = done.parent) {
    if (done.type === "function_definition") return undefined;
    const sibling: SyntaxNode | undefined = statement.tree.nodes[done.after];
    if (holdsStatements(done.parent) && sibling?.parent === done.parent) return sibling;
    if (done.field === "body" && done.parent.type === "while_statement") return done.children[0];
  }
  return undefined;
}

function firstInside(statement: SyntaxNode | undefined): SyntaxNode | undefined {
  return statement?.child("body")?.children[0];
}
