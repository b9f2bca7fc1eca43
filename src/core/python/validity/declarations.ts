import { words } from "../lexer/token";
import type { SyntaxProblem } from "../parsed";
import { problem } from "../problem";
import type { SyntaxNode, SyntaxTree } from "../tree";
import { parameterName } from "./arguments";
import { enclosingScope } from "./placement";

const COMPREHENSIONS = words(
  "list_comprehension set_comprehension dictionary_comprehension generator_expression",
);
/** CPython lets a name be imported before it is declared global. */
const IMPORTS = words("import_statement import_from_statement future_import_statement");
const DEFINITIONS = words("function_definition class_definition");
const READING_FIELDS = words("function object right condition argument");

/** How one scope uses each name, leaving out the scopes inside it. */
interface Uses {
  readonly parameters: ReadonlySet<string>;
  readonly first: ReadonlyMap<string, SyntaxNode>;
  /** Names that it may bind; a guess errs towards binding. */
  readonly bound: ReadonlySet<string>;
  readonly declared: Map<string, string>;
}

/** Misplaced `global` and `nonlocal` statements. */
export function* declarationProblems(tree: SyntaxTree): Generator<SyntaxProblem> {
  const known = new Map<SyntaxNode, Uses>();
  const usesIn = (scope: SyntaxNode) => {
    const uses = known.get(scope) ?? findUses(scope);
    known.set(scope, uses);
    return uses;
  };
  for (const statement of tree.ofType("global_statement", "nonlocal_statement")) {
    const scope = enclosingScope(statement) ?? tree.root;
    const keyword = statement.children[0]?.type ?? "";
    for (const name of statement.namedChildren) {
      const message =
        conflict(name, keyword, usesIn(scope)) ??
        (keyword === "nonlocal" ? unbound(name, scope, usesIn) : undefined);
      if (message !== undefined) yield problem(name, `misplaced-${keyword}`, message);
    }
  }
}

function conflict({ text, start }: SyntaxNode, keyword: string, uses: Uses): string | undefined {
  const earlier = uses.declared.get(text) ?? keyword;
  uses.declared.set(text, keyword);
  if (earlier !== keyword) return `${text} cannot be both global and nonlocal. Remove one of the two lines.`;
  if (uses.parameters.has(text))
    return `${text} is a parameter, so it cannot be ${keyword} too. Remove it here, or rename the parameter.`;
  if ((uses.first.get(text)?.start ?? Infinity) > start) return undefined;
  return `${text} is used above this line. ${keyword} ${text} must come before its first use.`;
}

function unbound(
  { text }: SyntaxNode,
  scope: SyntaxNode,
  usesIn: (scope: SyntaxNode) => Uses,
): string | undefined {
  for (let outer = enclosingScope(scope); outer; outer = enclosingScope(outer)) {
    if (outer.type === "class_definition" ? text === "__class__" : usesIn(outer).bound.has(text))
      return undefined;
  }
  return `nonlocal needs a variable ${text} in a function around this one, and there is none.`;
}

function findUses(scope: SyntaxNode): Uses {
  const parameters = new Set(
    scope.child("parameters")?.namedChildren.flatMap((node) => parameterName(node)?.text ?? []),
  );
  const first = new Map<string, SyntaxNode>();
  const bound = new Set(parameters);
  const body = scope.child("body") ?? scope;
  const { nodes } = scope.tree;
  for (let node = nodes[body.index + 1]; node && body.contains(node);) {
    const isOpaque = node.type === "lambda" || COMPREHENSIONS.has(node.type) || IMPORTS.has(node.type);
    if (isOpaque)
      for (const inner of node.descendants()) if (inner.type === "identifier") bound.add(inner.text);
    if (node.type === "identifier" && isVariable(node)) {
      if (!first.has(node.text)) first.set(node.text, node);
      if (!READING_FIELDS.has(node.field ?? "") && node.parent?.type !== "argument_list")
        bound.add(node.text);
    }
    const isInnerScope = DEFINITIONS.has(node.parent?.type ?? "") && node.field !== "name";
    const isDeclaration = node.type === "global_statement" || node.type === "nonlocal_statement";
    node = nodes[isOpaque || isInnerScope || isDeclaration ? node.after : node.index + 1];
  }
  return { parameters, first, bound, declared: new Map() };
}

function isVariable({ field, parent, index }: SyntaxNode): boolean {
  const isLabel =
    ["keyword_argument", "keyword_pattern"].includes(parent?.type ?? "") && parent?.index === index - 1;
  const isMember = field === "attribute" || (parent?.type === "dotted_name" && parent.index !== index - 1);
  return !isLabel && !isMember;
}
