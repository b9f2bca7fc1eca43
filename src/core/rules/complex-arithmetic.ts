import * as z from "zod";
import { calledName, withoutParentheses, withParentheses } from "../python/expressions";
import type { PythonFile } from "../python/file";
import { kindsOf } from "../python/kinds/infer";
import { Kind } from "../python/kinds/kind";
import { excerpt } from "../python/problem";
import type { SyntaxNode } from "../python/tree";
import { defineRule } from "./rule";

const ARITHMETIC = new Set(["+", "-", "*", "/", "//", "%", "**"]);
/** The operators that also join, repeat and format. */
const TEXTUAL = new Set(["+", "*", "%"]);
/** These are part of a formula, as a root sign is on paper. */
const FORMULA_FUNCTIONS = new Set(
  "abs int float round pow sqrt floor ceil exp log sin cos tan asin acos atan radians degrees".split(" "),
);

export const complexArithmetic = defineRule({
  id: "complex-arithmetic",
  title: "Complex arithmetic",
  why:
    "A long formula is easier to check when its parts have names. The rule counts the operators of one expression. " +
    "Each argument, index and list item is an expression of its own, except inside a function such as `sqrt` or `abs`. " +
    "Signs are not counted, nor is joining, repeating or formatting strings.",
  before: `x1, y1, x2, y2 = 1, 2, 4, 6
distance = ((x2 - x1) ** 2 + (y2 - y1) ** 2) ** 0.5
print(distance)
`,
  after: `x1, y1, x2, y2 = 1, 2, 4, 6
across = x2 - x1
up = y2 - y1
distance = (across ** 2 + up ** 2) ** 0.5
print(distance)
`,
  options: z.strictObject({
    max: z.int().min(1).default(4).describe("The most arithmetic operators in one expression."),
  }),
  check({ file, options: { max }, report }) {
    const operations = file.tree.ofType("binary_operator").filter((node) => ARITHMETIC.has(operatorOf(node)));
    // Most expressions are too short to be worth asking what their values are.
    const long = [...formulas(operations, true).values()].filter(({ length }) => length > max);
    for (const [root, parts] of formulas(
      long.flatMap((all) => withoutText(all, file)),
      true,
    )) {
      if (parts.length <= max) continue;
      const isLongWithoutCalls = [...formulas(parts, false).values()].some(({ length }) => length > max);
      // A plain sum is easy to read, and may be joining strings that we cannot see.
      const isPlainSum = parts.every((part) => operatorOf(part) === "+");
      report({
        at: root,
        confidence: isLongWithoutCalls && !isPlainSum ? "certain" : "suggested",
        subject: excerpt(root.text),
        message:
          `This expression has ${parts.length} arithmetic operators, and the limit is ${max}. ` +
          "Work it out in steps, and give each step a name.",
      });
    }
  },
});

function operatorOf(operation: SyntaxNode): string {
  return operation.child("operator")?.type ?? "";
}

/** Groups operations, which come outermost first, under the outermost one of their expression. */
function formulas(operations: readonly SyntaxNode[], throughCalls: boolean): Map<SyntaxNode, SyntaxNode[]> {
  const groupOf = new Map<SyntaxNode | undefined, SyntaxNode[]>();
  const groups = new Map<SyntaxNode, SyntaxNode[]>();
  for (const operation of operations) {
    const group = groupOf.get(userOf(operation, throughCalls)) ?? [];
    if (group.push(operation) === 1) groups.set(operation, group);
    groupOf.set(operation, group);
  }
  return groups;
}

/** What takes the value, past any brackets and signs. */
function userOf(operation: SyntaxNode, throughCalls: boolean): SyntaxNode | undefined {
  let user = operation.parent;
  for (;;) {
    const call = throughCalls && user?.type === "argument_list" ? user.parent : undefined;
    if (call && FORMULA_FUNCTIONS.has(calledName(call) ?? "")) user = call.parent;
    else if (user?.type === "parenthesized_expression" || user?.type === "unary_operator") user = user.parent;
    else return user;
  }
}

/** Whatever is added to a string or a list is one too, even if nothing else says so. */
function withoutText(operations: readonly SyntaxNode[], file: PythonFile): SyntaxNode[] {
  const texts = new Set<SyntaxNode>();
  for (const operation of operations.toReversed())
    if (givesText(operation, texts, file)) texts.add(operation);
  const joins = new Set<SyntaxNode | undefined>();
  return operations.filter((operation) => {
    const operator = operatorOf(operation);
    if (!TEXTUAL.has(operator)) return true;
    const isText = joins.has(withParentheses(operation).parent) || texts.has(operation);
    if (isText && operator === "+") joins.add(operation);
    return !isText;
  });
}

/** `texts` are the operations inside this one that give a string or list. */
function givesText(operation: SyntaxNode, texts: ReadonlySet<SyntaxNode>, file: PythonFile): boolean {
  if (!TEXTUAL.has(operatorOf(operation))) return false;
  const isText = (node: SyntaxNode) => (kindsOf(node, file) & (Kind.string | Kind.sequence)) !== 0;
  // The text that `age = int(age)` replaced is not what is added or multiplied.
  const isConverted = (node: SyntaxNode) =>
    node.type === "identifier" && (kindsOf(node, file) & Kind.number) !== 0;
  const operands = operatorOf(operation) === "%" ? operation.children.slice(0, 1) : operation.namedChildren;
  return operands
    .map(withoutParentheses)
    .some((node) => (node.type === "binary_operator" ? texts.has(node) : isText(node) && !isConverted(node)));
}
