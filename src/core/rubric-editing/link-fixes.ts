import { isMap, isSeq, visit, type Pair, type YAMLMap } from "yaml";
import type { TextEdit } from "../text/span";
import {
  addAbove,
  addUnder,
  insertAfterKey,
  insertion,
  pairNamed,
  removeEntry,
  removeKey,
  removePair,
  setValue,
  spanOf,
} from "./yaml-edits";

export function turnOn(text: string, root: YAMLMap, rule: string): TextEdit[] {
  const line = `${rule}: true`;
  const rules = pairNamed(root, "rules");
  if (rules) {
    const setting = isMap(rules.value) ? pairNamed(rules.value, rule) : undefined;
    return setting ? [setValue(text, setting, "true")] : addUnder(text, rules, line, root.flow === true);
  }
  const next = Math.min(
    ...["conditions", "sections"]
      .flatMap((key) => pairNamed(root, key) ?? [])
      .map((pair) => spanOf(pair.key).start),
  );
  return [
    root.flow ? insertion(next, `rules: { ${line} }, `) : addAbove(text, next, ["rules:", `  ${line}`]),
  ];
}

/** Removes the link that is written at `offset`. */
export function unlink(text: string, root: YAMLMap, offset: number): TextEdit[] {
  const holds = (node: unknown) => spanOf(node).start <= offset && offset < spanOf(node).end;
  let edits: TextEdit[] = [];
  visit(root, {
    Map(_, owner) {
      const links = pairNamed(owner, "rules");
      if (!links || !holds(links.value)) return;
      const list = links.value;
      edits =
        isSeq(list) && list.items.length > 1
          ? [removeEntry(text, list, list.items.find(holds))]
          : removeOnlyLink(text, owner, links, root.has("extends"));
    },
  });
  return edits;
}

/** Where links may be inherited an empty list stays, or they would come back. */
function removeOnlyLink(text: string, owner: YAMLMap, links: Pair, inherits: boolean): TextEdit[] {
  const list = links.value;
  if (isSeq(list) && !list.flow) {
    const key = inherits ? insertAfterKey(text, links, "[]") : removeKey(text, links);
    return [key, removeEntry(text, list, list.items[0])];
  }
  return inherits ? [setValue(text, links, "[]")] : removePair(text, owner, links);
}
