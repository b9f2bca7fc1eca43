import { isLiteral } from "../../python/expressions";
import type { PythonFile } from "../../python/file";
import { isUpperCase } from "../../python/names";
import { firstChange, valueBindings } from "../../python/scopes/constants";
import type { Variable } from "../../python/scopes/model";
import { targetsOf, assignedValue, assignmentTargets } from "../../python/scopes/targets";
import type { SyntaxNode } from "../../python/tree";
import { bindingFault } from "../common/faults";

/** Whether the name that a number is assigned to explains it. */
export interface Naming {
  readonly named: "yes" | "perhaps" | "no";
  /** The name, where it would explain the number if only it did not change. */
  readonly changing?: string;
  readonly fault?: string;
}

/** How often a name is given a value. `branches`: in several places, or a loop, that may not change it. */
type Bound = "once" | "branches" | "often";

const UNNAMED: Naming = { named: "no" };
const STRENGTH = { no: 0, perhaps: 1, yes: 2 };
const ARITHMETIC = new Set([
  "binary_operator",
  "unary_operator",
  "parenthesized_expression",
  "integer",
  "float",
]);

export function namings(file: PythonFile): (number: SyntaxNode) => Naming {
  // In `a = b = 5` two names share a value; the better one counts.
  const byValue = new Map<SyntaxNode, Naming>();
  for (const [value, naming] of [
    ...file.scopes.variables.flatMap(variableNamings),
    ...attributeNamings(file),
  ]) {
    const known = byValue.get(value);
    if (naming !== UNNAMED && (!known || STRENGTH[naming.named] > STRENGTH[known.named]))
      byValue.set(value, naming);
  }
  const byNode = new Map<SyntaxNode, Naming>();
  for (const [value, naming] of byValue) {
    for (const node of [value, ...value.descendants()])
      if (ARITHMETIC.has(node.type)) byNode.set(node, naming);
  }
  return (number) => byNode.get(number) ?? UNNAMED;
}

function variableNamings(variable: Variable): [SyntaxNode, Naming][] {
  const { name, bindings } = variable;
  const upperCase = isUpperCase(name);
  const assignments = bindings.filter(({ kind }) => kind === "assignment" || kind === "walrus");
  if (assignments.length === 0) return [];
  const bound = howOftenBound(variable);
  return assignments.flatMap((binding): [SyntaxNode, Naming][] => {
    // `LOW, HIGH = limits(3, 9)` defines constants, though neither has a value of its own.
    const value = binding.value ?? (upperCase ? assignedValue(binding.site) : undefined);
    if (!value) return [];
    const naming = judge(name, bound, value);
    const setsUp = upperCase && binding === assignments[0] && naming.changing;
    return [[value, setsUp ? { ...naming, fault: bindingFault(variable) } : naming]];
  });
}

function attributeNamings(file: PythonFile): [SyntaxNode, Naming][] {
  return [...attributeStores(file)].flatMap(([name, stores]) =>
    stores
      .filter((value) => value !== undefined)
      .map((value): [SyntaxNode, Naming] => [
        value,
        judge(name.text, stores.length === 1 ? "once" : "often", value),
      ]),
  );
}

function howOftenBound(variable: Variable): Bound {
  if (valueBindings(variable).length === 1) return "once";
  const change = firstChange(variable)?.kind;
  if (change === "rebound") return "often";
  return change !== "possible" && isUpperCase(variable.name) ? "once" : "branches";
}

function judge(name: string, bound: Bound, value: SyntaxNode): Naming {
  const upperCase = isUpperCase(name.slice(name.lastIndexOf(".") + 1));
  const isWhole = () => isLiteral(value, ({ type, text }) => type === "identifier" && isUpperCase(text));
  if (bound === "often") return isWhole() ? { named: "no", changing: name } : UNNAMED;
  if (upperCase || isWhole()) return { named: bound === "once" ? "yes" : "perhaps" };
  // The name in `secondsPerDay = 24 * 60 * 60` explains the sum, if not each part.
  return value.descendants().every(({ named, type }) => !named || ARITHMETIC.has(type))
    ? { named: "perhaps" }
    : UNNAMED;
}

/** For each attribute, such as `self.speed` in one class: its first mention, and the value of each assignment. */
function attributeStores({ tree }: PythonFile): Iterable<[SyntaxNode, (SyntaxNode | undefined)[]]> {
  const stores = new Map<string, [SyntaxNode, (SyntaxNode | undefined)[]]>();
  for (const site of tree.ofType("assignment", "augmented_assignment")) {
    const targets = site.type === "assignment" ? assignmentTargets(site) : targetsOf(site.child("left"));
    for (const { node, value } of targets.filter(({ node }) => node.type === "attribute")) {
      const key = `${site.ancestor("class_definition")?.index ?? ""} ${node.text}`;
      const entry = stores.get(key) ?? [node, []];
      entry[1].push(value);
      stores.set(key, entry);
    }
  }
  return stores.values();
}
