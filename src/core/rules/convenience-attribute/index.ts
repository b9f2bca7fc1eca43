import * as z from "zod";
import type { PythonFile, PythonSubmission } from "../../python/file";
import { dependantsOf } from "../../python/importers";
import { importedFiles } from "../../python/modules";
import { instanceAttributes, type InstanceAttribute } from "../../python/scopes/attributes";
import type { Scope } from "../../python/scopes/model";
import type { SyntaxNode } from "../../python/tree";
import { defineRule } from "../rule";
import { whyNeedless } from "./verdict";

const BY_NAME = /\b(?:__dict__|getattr|hasattr|vars)\b/;

export const convenienceAttribute = defineRule({
  id: "convenience-attribute",
  title: "Attribute that could be a local variable",
  why:
    "An attribute should be something that the object has to remember between calls. " +
    "One that only one method uses, or that every method sets before reading, is clearer as a local variable or a constant. " +
    "Attributes that hold what the object was given, that carry a changing value from one call to the next, " +
    "or that other code reads are not reported.",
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
    const suspects = attributes.flatMap((attribute) => {
      const message = whyNeedless(attribute);
      return message === undefined || mayServeLibrary(attribute, file) ? [] : [{ ...attribute, message }];
    });
    if (suspects.length === 0 || BY_NAME.test(file.text)) return;
    const shared = sharedNames(file, attributes, submission);
    for (const { name, uses, message } of suspects) {
      const [first] = uses;
      if (!first || shared.has(name) || file.unparsedNames.has(name)) continue;
      report({ at: first.node, confidence: "suggested", subject: name, message });
    }
  },
});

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
  submission: PythonSubmission,
) {
  const throughSelf = new Set(attributes.flatMap(({ uses }) => uses.map(({ node }) => node)));
  const users = [file, ...dependantsOf(file, submission)];
  // An object may be handed to any file that its users import.
  const related = [...new Set(users.flatMap((user) => [user, ...importedFiles(user, submission)]))];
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
