import { callOf, numberValue, withoutParentheses } from "../../../python/expressions";
import type { PythonFile } from "../../../python/file";
import { instanceAttributes } from "../../../python/scopes/attributes";
import type { ScopeKind } from "../../../python/scopes/model";
import type { SyntaxNode } from "../../../python/tree";

type Finder = (file: PythonFile) => SyntaxNode[];

const LOOPS = ["for_statement", "while_statement"];
const DEFINITIONS = ["function_definition", "class_definition"];

/** The keyword, operator or bracket that stands for a construct. */
function head(node: SyntaxNode, token?: string): SyntaxNode {
  const holder = node.children.find(({ type }) => type === "for_in_clause") ?? node;
  return (
    holder.children.find(({ named, type }) => (token ? type === token : !named && type !== "async")) ?? node
  );
}

/** Leaves out what stands in for a line that did not parse: its text is not the keyword. */
export function headsOf(types: readonly string[], token?: string): Finder {
  return ({ tree }) =>
    tree
      .ofType(...types)
      .map((node) => head(node, token))
      .filter(({ named, type, text }) => named || type === text);
}

export function elseOf(owners: readonly string[]): Finder {
  return ({ tree }) =>
    tree
      .ofType("else_clause")
      .filter(({ parent }) => owners.includes(parent?.type ?? ""))
      .map((clause) => head(clause));
}

export function definitionsIn(...kinds: ScopeKind[]): Finder {
  return ({ scopes }) =>
    scopes.all
      .filter(({ kind, parent }) => kind === "function" && parent && kinds.includes(parent.kind))
      .map(({ node }) => head(node));
}

/** A container written out, or made by calling its type. */
export function containers(maker: string, types: readonly string[]): Finder {
  return ({ tree, scopes }) => [
    ...tree.ofType(...types).flatMap(({ children }) => children.slice(0, 1)),
    ...scopes.unresolved.map(({ node }) => node).filter((node) => node.text === maker && callOf(node)),
  ];
}

/** Not the brackets of `"%d %d" % (a, b)` or `except (A, B)`, which beginners learn as part of that syntax. */
export const tuples: Finder = (file) =>
  containers("tuple", ["tuple"])(file).filter(({ type, parent }) => {
    const around = type === "(" ? parent?.parent : undefined;
    const owner = around?.type === "as_pattern" ? around.parent : around;
    return owner?.type !== "except_clause" && owner?.child("operator")?.type !== "%";
  });

export const chainedComparisons: Finder = ({ tree }) =>
  tree.ofType("comparison_operator").flatMap((comparison) => comparison.childrenIn("operators").slice(1, 2));

export const membershipTests: Finder = ({ tree }) =>
  tree
    .ofType("comparison_operator")
    .flatMap((comparison) => comparison.childrenIn("operators"))
    .filter(({ type }) => type === "in" || type === "not in");

export const endlessLoops: Finder = ({ tree }) =>
  tree
    .ofType("while_statement")
    .filter((loop) => isPlainlyTrue(loop.child("condition") ?? loop))
    .map((loop) => head(loop));

/** `True`, `1` or `1 == 1`. */
function isPlainlyTrue(condition: SyntaxNode): boolean {
  const node = withoutParentheses(condition);
  if (node.type === "integer") return numberValue(node) !== 0;
  if (node.type !== "comparison_operator") return node.type === "true";
  const [left, operator, right, more] = node.children;
  const isFixed = left?.type === "true" || left?.type === "integer";
  return isFixed && !more && operator?.type === "==" && left.text === right?.text;
}

export const innerLoops: Finder = ({ tree }) =>
  tree
    .ofType(...LOOPS)
    .filter((loop) => LOOPS.includes(loop.ancestor(...LOOPS, ...DEFINITIONS)?.type ?? ""))
    .map((loop) => head(loop));

/** A return that ends the last branch of a function skips nothing. */
export const earlyReturns: Finder = ({ tree }) =>
  tree
    .ofType("return_statement")
    .filter(skipsCode)
    .map((statement) => head(statement));

function skipsCode(statement: SyntaxNode): boolean {
  for (let node = statement; node.parent && node.type !== "function_definition"; node = node.parent) {
    const isFollowed = node.parent.type === "block" && node.parent.children.at(-1) !== node;
    if (LOOPS.includes(node.type) || (isFollowed && node.type !== "case_clause")) return true;
  }
  return false;
}

export const recursiveCalls: Finder = ({ scopes }) => {
  const functions = scopes.variables.flatMap(({ bindings, references }) => {
    const definition = bindings.findLast(({ kind }) => kind === "function")?.site;
    return references.map(({ node }) => node).filter((node) => definition?.contains(node) && callOf(node));
  });
  const methods = instanceAttributes(scopes).flatMap(({ name, uses }) =>
    uses
      .filter(({ node, method }) => method.node.child("name")?.text === name && callOf(node.parent ?? node))
      .map(({ node }) => node),
  );
  return [...functions, ...methods];
};

export const typeHints: Finder = ({ tree }) =>
  tree.ofType("type").filter(({ field }) => field === "type" || field === "return_type");

export const baseClasses: Finder = ({ tree }) =>
  tree
    .ofType("class_definition")
    .flatMap((definition) => definition.child("superclasses")?.namedChildren ?? [])
    .filter(({ type, text }) => type !== "keyword_argument" && text !== "object");

export const fStrings: Finder = ({ tree }) =>
  tree.ofType("string_start").filter(({ text }) => /f/i.test(text));

export const unpackings: Finder = ({ tree }) =>
  tree
    .ofType("pattern_list", "tuple_pattern", "list_pattern")
    .filter((names) => names.field === "left")
    .flatMap(({ children }) => children.find(({ type }) => type === ",") ?? []);

export const bareExcepts: Finder = ({ tree }) =>
  tree
    .ofType("except_clause")
    .filter(({ namedChildren }) => namedChildren.length === 1)
    .map((clause) => head(clause));
