import { bareString, calledName } from "../../python/expressions";
import type { PythonFile } from "../../python/file";
import type { SyntaxNode } from "../../python/tree";
import { remembered } from "../../remembered";

export type Kind = "class" | "method" | "function";

export interface Definition {
  readonly kind: Kind;
  readonly name: string;
  readonly path: string;
  /** A method's class. */
  readonly owner?: string;
  /** The last words of a class's bases. */
  readonly bases: readonly string[];
  /** `assigned`: made by `=`, as with a lambda or a named tuple, which a marker may or may not accept. */
  readonly state: "written" | "empty" | "starter" | "assigned";
}

const DEFINITIONS = ["class_definition", "function_definition"];
const FILLER = /^(?:pass$|\.\.\.$|return(?: None)?$|raise NotImplemented)/;

export const definitionsIn = remembered((file: PythonFile): readonly Definition[] => {
  const written = holdersOfOwnCode(file);
  const defined = file.tree.ofType(...DEFINITIONS).map((node): Definition => {
    const bases = node.child("superclasses")?.namedChildren ?? [];
    return {
      ...placeOf(node, node.type === "class_definition", file),
      name: node.child("name")?.text ?? "",
      bases: bases.map((base) => (base.child("attribute") ?? base).text).filter((base) => base !== "object"),
      state: written.has(node) ? "written" : file.isStarter(node) ? "starter" : "empty",
    };
  });
  const assigned = file.tree.ofType("assignment").map((node) => assignedBy(node, file));
  return defined.concat(assigned.filter((definition) => definition !== undefined));
});

function placeOf(
  node: SyntaxNode,
  isClass: boolean,
  { path }: PythonFile,
): Pick<Definition, "kind" | "owner" | "path"> {
  if (isClass) return { kind: "class", path };
  const around = node.ancestor(...DEFINITIONS);
  return around?.type === "class_definition"
    ? { kind: "method", owner: around.child("name")?.text, path }
    : { kind: "function", path };
}

function assignedBy(assignment: SyntaxNode, file: PythonFile): Definition | undefined {
  const value = assignment.child("right");
  const isClass = value?.type === "call" && /^(namedtuple|enum)$/i.test(calledName(value) ?? "");
  if ((!isClass && value?.type !== "lambda") || file.isStarter(assignment)) return undefined;
  const name = assignment.child("left")?.text ?? "";
  return { ...placeOf(assignment, isClass, file), name, bases: [], state: "assigned" };
}

/** The definitions in which the student wrote a statement that does something. */
function holdersOfOwnCode(file: PythonFile): Set<SyntaxNode> {
  const holders = new Set<SyntaxNode>();
  for (const block of file.tree.ofType("block")) {
    let holder = block.ancestor(...DEFINITIONS);
    if (!holder || holders.has(holder)) continue;
    if (!block.namedChildren.some((statement) => isOwnCode(statement, file))) continue;
    for (; holder && !holders.has(holder); holder = holder.ancestor(...DEFINITIONS)) holders.add(holder);
  }
  return holders;
}

function isOwnCode(statement: SyntaxNode, file: PythonFile): boolean {
  if (statement.type.endsWith("_definition") || bareString(statement) || FILLER.test(statement.text))
    return false;
  // Blocks are judged by their own statements.
  const parts = statement.children.filter(({ type }) => type !== "block" && !type.endsWith("_clause"));
  return parts.some(
    (part) => !file.isStarter(part) || part.descendants().some((node) => !file.isStarter(node)),
  );
}
