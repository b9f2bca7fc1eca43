import { calledName } from "../../python/expressions";
import type { AttributeUse } from "../../python/scopes/attributes";
import type { SyntaxNode } from "../../python/tree";
import type { Span } from "../../text/span";

export function methodName({ method }: AttributeUse): string {
  return method.node.child("name")?.text ?? "";
}

export function reads({ node, stores }: AttributeUse): boolean {
  return !stores || node.parent?.parent?.type === "augmented_assignment";
}

/** Whether the first of one method's uses gives a value that owes nothing to the old one. */
export function startsBySetting([first, second]: readonly AttributeUse[]): boolean {
  if (!first || reads(first)) return false;
  const statement = storing(first.node);
  return !(second && statement?.type === "expression_statement" && statement.contains(second.node));
}

export function isAlwaysSetFirst(uses: readonly AttributeUse[]): boolean {
  const settled = new Set<SyntaxNode | undefined>();
  let set: Span | undefined;
  for (const use of uses) {
    const { node } = use;
    if (set && set.start <= node.start && node.end <= set.end) continue;
    if (reads(use)) return false;
    set = reachOf(node, settled);
  }
  return true;
}

function storing(store: SyntaxNode): SyntaxNode | undefined {
  return store.ancestor("expression_statement", "for_statement", "with_statement");
}

/** The code that cannot run unless a store ran first. `settled` gathers the blocks that always store. */
function reachOf(store: SyntaxNode, settled: Set<SyntaxNode | undefined>): Span | undefined {
  let statement = storing(store);
  if (statement?.type !== "expression_statement") return statement?.child("body");
  for (;;) {
    const block: SyntaxNode | undefined = statement.parent;
    settled.add(block);
    const choice: SyntaxNode | undefined =
      block?.parent?.type === "else_clause" ? block.parent.parent : undefined;
    if (choice?.type !== "if_statement" || !branchesOf(choice).every((branch) => settled.has(branch)))
      return { start: statement.end, end: block?.end ?? statement.end };
    statement = choice;
  }
}

function branchesOf(choice: SyntaxNode): (SyntaxNode | undefined)[] {
  return [choice, ...choice.childrenIn("alternative")].map(
    (clause) => clause.child("consequence") ?? clause.child("body"),
  );
}

/** Whether a method that reads it calls another that sets it, so that a local variable would lose the value. */
export function isHandedBack(uses: readonly AttributeUse[]): boolean {
  const setters = new Set(uses.filter(({ stores }) => stores).map(methodName));
  const readers = new Set(uses.filter(reads).map(({ method }) => method));
  return [...readers].some(({ node }) =>
    node.descendants().some((call) => setters.has(calledName(call) ?? "")),
  );
}
