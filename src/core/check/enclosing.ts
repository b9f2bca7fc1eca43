import type { SyntaxTree } from "../python/tree";
import type { Span } from "../text/span";

const DEFINITIONS = ["function_definition", "class_definition"];

/** Gives, for an offset, the dotted name of the definitions around it: `Board.move`, or "" at top level. */
export function enclosingNames(tree: SyntaxTree): (offset: number) => string {
  const definitions = tree.ofType(...DEFINITIONS);
  return (offset) => {
    const names: string[] = [];
    let node = lastStartingBy(offset, definitions);
    for (; node; node = node.ancestor(...DEFINITIONS)) {
      if (offset < node.end) names.unshift(node.child("name")?.text ?? "");
    }
    return names.join(".");
  };
}

/** `spans` are in the order of their starts. */
function lastStartingBy<T extends Span>(offset: number, spans: readonly T[]): T | undefined {
  let low = 0;
  let high = spans.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((spans[middle]?.start ?? Infinity) <= offset) low = middle + 1;
    else high = middle;
  }
  return spans[low - 1];
}
