import * as z from "zod";
import { isTested } from "../../python/conditions";
import type { PythonFile } from "../../python/file";
import { Kind, METHOD_KINDS } from "../../python/kinds/kind";
import { excerpt, replaceWith } from "../../python/problem";
import type { Binding } from "../../python/scopes/model";
import type { SyntaxNode } from "../../python/tree";
import { defineRule, type Report } from "../rule";
import { chainsOf } from "./chains";
import { clashingTests } from "./clashes";
import { loneValue } from "./lone-values";

export const alwaysTrueCondition = defineRule({
  id: "always-true-condition",
  title: "Condition that is always true",
  why:
    'Python reads `key == "l" or "L"` as two tests, and the second, `"L"`, is always true. ' +
    'So is `key != "a" or key != "b"`, since no key equals both. Their opposites, which are never true, are reported too. ' +
    '`while True` and a default value, as in `name or "nobody"`, are fine.',
  before: `key = input("Way? ")
if key == "l" or "L":
    print("You go left.")
`,
  after: `key = input("Way? ")
if key == "l" or key == "L":
    print("You go left.")
`,
  options: z.strictObject({}),
  check({ file, report }) {
    for (const chain of chainsOf(file.tree)) {
      const found = loneValue(chain, file) ?? clashingTests(chain, file);
      if (found) report(found);
    }
    for (const node of functionsNamed(file)) if (isTested(node)) report(uncalled(node));
  },
});

/** The file's own functions and the tests of strings, such as `isdigit`, where they are named but not called. */
function functionsNamed({ scopes, tree, unparsedNames }: PythonFile): SyntaxNode[] {
  const named: SyntaxNode[] = [];
  for (const { name, bindings, references } of scopes.variables) {
    if (!bindings.every(isPlainFunction) || unparsedNames.has(name)) continue;
    for (const { node } of references) if (node.field !== "function") named.push(node);
  }
  const attributes = tree.ofType("attribute").filter(({ field }) => field !== "function");
  const nameOf = ({ children }: SyntaxNode) => children.at(-1)?.text ?? "";
  const tests = attributes.filter((node) => METHOD_KINDS.get(nameOf(node)) === Kind.boolean);
  if (tests.length === 0) return named;
  const stored = new Set(tests.filter(({ parent }) => parent?.type === "assignment").map(nameOf));
  return [...named, ...tests.filter((node) => !stored.has(nameOf(node)))];
}

function isPlainFunction({ kind, site }: Binding): boolean {
  return kind === "function" && site.parent?.type !== "decorated_definition";
}

function uncalled(node: SyntaxNode): Report {
  const code = excerpt(node.text);
  const takesNothing = node.child("attribute")?.text.startsWith("is");
  return {
    at: node,
    confidence: "certain",
    subject: code,
    message: `${code} is a function, and a function that is not called always counts as true. Add parentheses to call it.`,
    fixes: () => (takesNothing ? [replaceWith(`${node.text}()`, node, "Add the parentheses")] : []),
  };
}
