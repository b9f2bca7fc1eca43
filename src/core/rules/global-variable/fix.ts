import type { PythonFile } from "../../python/file";
import { isUpperCase, wordsOf } from "../../python/names";
import type { Fix } from "../../python/parsed";
import { precedesBindings } from "../../python/scopes/look-up";
import type { Variable } from "../../python/scopes/model";
import type { SyntaxNode } from "../../python/tree";

/** These reach a variable by a name in a string. */
const REFLECTION = new Set(["eval", "exec", "globals", "locals", "vars", "dir"]);

/** Renames a variable everywhere, unless the new name is taken or some use of the old one could be missed. */
export function capitalsFix(variable: Variable, file: PythonFile): Fix[] {
  const { name, bindings, references } = variable;
  const capitals = wordsOf(name)
    .join("_")
    .toUpperCase()
    .replace(/_(?=\d)/g, "");
  const declarations = file.tree
    .ofType("global_statement")
    .flatMap(({ namedChildren }) => namedChildren.filter(({ text }) => text === name));
  const uses = [...[...bindings, ...references].map(({ node }) => node), ...declarations];

  const isUnsafe =
    !isUpperCase(capitals) ||
    /^\d/.test(capitals) ||
    file.problems.length > 0 ||
    file.tree.ofType("identifier").some(({ text }) => text === capitals || REFLECTION.has(text)) ||
    references.some((reference) => precedesBindings(reference, variable)) ||
    uses.some((node) => file.isStarter(node) || printsItsName(node));
  if (isUnsafe) return [];
  return [
    {
      title: `Rename ${name} to ${capitals}`,
      edits: uses.map(({ start, end }) => ({ start, end, text: capitals })),
    },
  ];
}

/** As `f"{size=}"` does. */
function printsItsName(node: SyntaxNode): boolean {
  return node.ancestor("interpolation")?.children.some(({ type }) => type === "=") === true;
}
