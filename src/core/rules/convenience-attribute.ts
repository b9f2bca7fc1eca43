import * as z from "zod";
import { calledName } from "../python/expressions";
import type { PythonFile, PythonSubmission } from "../python/file";
import { instanceAttributes, type AttributeUse, type InstanceAttribute } from "../python/scopes/attributes";
import type { Scope } from "../python/scopes/model";
import { isInLoop } from "../python/scopes/paths";
import type { SyntaxNode } from "../python/tree";
import type { Span } from "../text/span";
import { defineRule } from "./rule";

const BY_NAME = /\b(?:__dict__|getattr|hasattr|vars)\b/;

export const convenienceAttribute = defineRule({
  id: "convenience-attribute",
  title: "Attribute that could be a local variable",
  why:
    "An attribute should be something that the object has to remember between calls. " +
    "One that every method sets before reading remembers nothing, and is clearer as a local variable. " +
    "Attributes that keep a value from one call to the next, or that other code reads, are not reported.",
  before: `class Basket:
    def __init__(self, prices):
        self.prices = prices

    def show(self):
        self.total = sum(self.prices)
        print(self.total)

Basket([2, 5]).show()
`,
  after: `class Basket:
    def __init__(self, prices):
        self.prices = prices

    def show(self):
        total = sum(self.prices)
        print(total)

Basket([2, 5]).show()
`,
  options: z.strictObject({}),
  check({ file, submission, report }) {
    if (file.tree.ofType("class_definition").length === 0) return;
    const attributes = instanceAttributes(file.scopes);
    const suspects = attributes.filter(
      (attribute) => isScratch(attribute) && !mayServeLibrary(attribute, file),
    );
    if (suspects.length === 0 || BY_NAME.test(file.text)) return;
    const shared = sharedNames(file, attributes, submission);
    for (const { name, uses } of suspects) {
      const [first] = uses;
      if (!first || shared.has(name) || file.unparsedNames.has(name)) continue;
      report({
        at: first.node,
        confidence: "suggested",
        subject: name,
        message: `No method needs a value that ${name} kept from an earlier call. Make it a local variable instead of an attribute.`,
      });
    }
  },
});

function isScratch({ uses }: InstanceAttribute): boolean {
  if (!isAlwaysSetFirst(uses) || isHandedBack(uses)) return false;
  const later = uses.filter(({ method }) => nameOf(method) !== "__init__");
  // What `__init__` sets once describes the object, even if nothing needs it yet.
  if (later.length === 0)
    return uses.some(({ node, stores }) => stores && (isInLoop(node) || loopOver(node)));
  return later.some(reads);
}

function nameOf({ node }: Scope): string | undefined {
  return node.child("name")?.text;
}

function reads({ node, stores }: AttributeUse): boolean {
  return !stores || node.parent?.parent?.type === "augmented_assignment";
}

function isAlwaysSetFirst(uses: readonly AttributeUse[]): boolean {
  let set: Span | undefined;
  for (const use of uses) {
    const { node, method } = use;
    // A callback runs after the method has returned.
    if (node.ancestor("lambda", "function_definition") !== method.node) return false;
    if (set && set.start <= node.start && node.end <= set.end) continue;
    if (reads(use)) return false;
    set = reachOf(node);
  }
  return true;
}

/** The code that cannot run unless this store ran first. */
function reachOf(store: SyntaxNode): Span | undefined {
  const statement = store.ancestor("expression_statement", "for_statement", "with_statement");
  if (statement?.type !== "expression_statement") return statement?.child("body");
  return { start: statement.end, end: statement.parent?.end ?? statement.end };
}

function loopOver(store: SyntaxNode): boolean {
  return store.ancestor("expression_statement", "for_statement")?.type === "for_statement";
}

/** Whether a method that reads it calls another that sets it, so that a local variable would lose the value. */
function isHandedBack(uses: readonly AttributeUse[]): boolean {
  const setters = new Set(uses.filter(({ stores }) => stores).map(({ method }) => nameOf(method)));
  const readers = new Set(uses.filter(reads).map(({ method }) => method));
  return (
    setters.size > 1 &&
    [...readers].some(({ node }) => node.descendants().some((call) => setters.has(calledName(call) ?? "")))
  );
}

/** A base class from elsewhere may read any attribute, as pygame reads a sprite's `image`. */
function mayServeLibrary({ owner }: InstanceAttribute, { scopes }: PythonFile): boolean {
  return basesOf(owner).some((base) => scopes.resolve(base)?.bindings[0].kind !== "class");
}

function basesOf({ node }: Scope): SyntaxNode[] {
  return node.child("superclasses")?.namedChildren.filter(({ text }) => text !== "object") ?? [];
}

/** The attribute names that code outside one class may reach: through a variable, a subclass or another file. */
function sharedNames(
  file: PythonFile,
  attributes: readonly InstanceAttribute[],
  { files }: PythonSubmission,
) {
  const throughSelf = new Set(attributes.flatMap(({ uses }) => uses.map(({ node }) => node)));
  const related = files.filter((other) => other === file || mentions(other, file) || mentions(file, other));
  const shared = new Set<string>();
  for (const access of related.flatMap(({ tree }) => tree.ofType("attribute"))) {
    const name = access.child("attribute");
    if (name && !throughSelf.has(name)) shared.add(name.text);
  }
  const owners = new Map<string, Scope>();
  for (const { name, owner } of attributes) {
    const other = owners.get(name);
    if (other && basesOf(other).length + basesOf(owner).length > 0) shared.add(name);
    owners.set(name, owner);
  }
  return shared;
}

function mentions({ text }: PythonFile, { path }: PythonFile): boolean {
  return text.includes(path.slice(path.lastIndexOf("/") + 1).replace(/\.py$/i, ""));
}
