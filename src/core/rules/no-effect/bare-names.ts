import { BUILT_IN_FUNCTIONS, EXITS } from "../../python/built-ins";
import { excerpt, replaceWith } from "../../python/problem";
import { qualifiedName } from "../../python/scopes/qualified-name";
import type { SyntaxNode } from "../../python/tree";
import type { Report, RuleContext } from "../rule";

/** Functions and methods that are called with nothing between the parentheses. */
const BARE_CALLS = new Set(
  "print input exit quit close sort reverse clear flip update mainloop done exitonclick penup pendown up down".split(
    " ",
  ),
);

/** A name or attribute that stands as a statement. `methods` are those that the file defines. */
export function bareName(
  node: SyntaxNode,
  context: RuleContext<unknown>,
  methods: ReadonlySet<string>,
): Report | undefined {
  if (isAnotherRules(node, context)) return undefined;
  const word = node.child("attribute")?.text ?? node.text;
  const code = excerpt(node.text);
  const binding = context.file.scopes.resolve(node)?.bindings[0];
  const isOwnFunction = binding?.kind === "function";
  const isKnown = node.type === "attribute" ? methods.has(word) : BUILT_IN_FUNCTIONS.has(word);
  const isFunction = isOwnFunction || (!binding && (isKnown || BARE_CALLS.has(word)));
  const takesNothing = isOwnFunction
    ? binding.site.child("parameters")?.namedChildren.length === 0
    : isFunction && BARE_CALLS.has(word);
  const advice =
    node.type === "attribute"
      ? "If it is a function, call it with parentheses."
      : "Use it, or remove the line.";
  return {
    at: node,
    confidence: "certain",
    subject: code,
    message: isFunction
      ? `${code} is named here but not called, so nothing happens. Add parentheses to call it.`
      : `${code} does nothing on a line by itself. ${advice}`,
    fixes: () => (takesNothing ? [replaceWith(`${node.text}()`, node, "Add the parentheses")] : []),
  };
}

function isAnotherRules(node: SyntaxNode, { file, isOn }: RuleContext<unknown>): boolean {
  const { scopes, problems } = file;
  if (EXITS.has(qualifiedName(node, scopes) ?? "")) return isOn("no-exit");
  if (node.type !== "identifier" || scopes.resolve(node)) return false;
  if (node.text === "print") {
    return isOn("python-2") && problems.some(({ python2, subject }) => python2 && subject === "print");
  }
  return isOn("undefined-name") && scopes.starImports.length === 0 && !BUILT_IN_FUNCTIONS.has(node.text);
}
