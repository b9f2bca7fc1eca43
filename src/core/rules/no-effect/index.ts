import * as z from "zod";
import { comparisonOf } from "../../python/conditions";
import { isDamaged } from "../../python/damage";
import { withoutParentheses } from "../../python/expressions";
import type { PythonFile } from "../../python/file";
import type { Fix } from "../../python/parsed";
import { excerpt, replaceWith } from "../../python/problem";
import type { SyntaxNode } from "../../python/tree";
import { defineRule, type Report } from "../rule";
import { bareName } from "./bare-names";
import { droppedResult } from "./dropped-results";

const VALUES = new Set(
  "binary_operator unary_operator not_operator subscript integer float true false list dictionary set tuple".split(
    " ",
  ),
);
const TARGETS = new Set(["identifier", "attribute", "subscript"]);

export const noEffect = defineRule({
  id: "no-effect",
  title: "Statement with no effect",
  why:
    "A line that works out a value and then drops it does nothing: `==` written for `=`, a function named but not called, " +
    "or a string method whose result is not kept. A string by itself counts as a comment, " +
    "and a line in a `try` block may be there to see whether it fails; neither is reported.",
  before: `answer = input("Again? ")
answer.lower()
print(answer)
`,
  after: `answer = input("Again? ")
answer = answer.lower()
print(answer)
`,
  options: z.strictObject({}),
  check(context) {
    const { file, report } = context;
    const { methods, properties } = membersOf(file);
    const damaged = isDamaged(file);
    const brokenLines = new Set(damaged ? file.problems.map(({ end }) => file.lines.lineAt(end)) : []);
    const judge = (node: SyntaxNode) => {
      if (node.type === "call") return droppedResult(node, file, methods);
      if (node.type !== "identifier" && node.type !== "attribute") return droppedValue(node);
      return properties.has(node.child("attribute")?.text ?? "")
        ? undefined
        : bareName(node, context, methods);
    };

    for (const statement of file.tree.ofType("expression_statement")) {
      const only = statement.children.length === 1 ? statement.children[0] : undefined;
      const found = only && only.type !== "assignment" && judge(withoutParentheses(only));
      if (!found || mayBeProbe(statement)) continue;
      // This may be the second half of a line that did not parse.
      const line = file.lines.lineAt(statement.start);
      if (brokenLines.has(line) || brokenLines.has(line - 1)) continue;
      report(damaged ? { ...found, confidence: "suggested" } : found);
    }
  },
});

function membersOf({ scopes }: PythonFile): { methods: Set<string>; properties: Set<string> } {
  const members = scopes.variables.filter(
    ({ scope, bindings }) => scope.kind === "class" && bindings[0].kind === "function",
  );
  const properties = members.filter(({ bindings }) =>
    bindings[0].site.parent?.children[0]?.text.endsWith("property"),
  );
  return {
    methods: new Set(members.map(({ name }) => name)),
    properties: new Set(properties.map(({ name }) => name)),
  };
}

/** `int(text)` alone is a fair way to ask whether it fails. Nobody asks that with `==`. */
function mayBeProbe(statement: SyntaxNode): boolean {
  if (statement.children[0]?.type === "comparison_operator") return false;
  for (let part = statement; part.parent && part.type !== "function_definition"; part = part.parent) {
    const { type, children } = part.parent;
    if (type === "try_statement" && part.field === "body") return true;
    if (type === "with_statement" && /raises/i.test(children[1]?.text ?? "")) return true;
  }
  return false;
}

function droppedValue(node: SyntaxNode): Report | undefined {
  if (!isOnlyValue(node)) return undefined;
  const found = { at: node, confidence: "certain", subject: excerpt(node.text) } as const;
  const equality = comparisonOf(node);
  if (equality?.operator === "==" && TARGETS.has(equality.left.type)) {
    const message = `== only compares, so this line does not change ${excerpt(equality.left.text)}. To store a value, write a single =.`;
    return { ...found, message, fixes: () => assignment(node) };
  }
  return {
    ...found,
    message: "This line works out a value and then throws it away. Store it, print it or test it.",
  };
}

function isOnlyValue(node: SyntaxNode): boolean {
  if (node.type === "comparison_operator") return true;
  if (!VALUES.has(node.type) && node.type !== "boolean_operator") return false;
  const operator = node.child("operator")?.type ?? "";
  // Libraries give these a meaning of their own, as Python 2's print did.
  if (["<<", ">>", "|"].includes(operator)) return false;
  const calls = node
    .descendants()
    .some(({ type }) => ["call", "await", "yield", "named_expression"].includes(type));
  return node.type === "binary_operator" || !calls;
}

function assignment({ parent, children: [, operator] }: SyntaxNode): Fix[] {
  return operator && parent?.type === "expression_statement" ? [replaceWith("=", operator)] : [];
}
