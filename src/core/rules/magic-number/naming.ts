import { isLiteral } from "../../python/expressions";
import type { PythonFile } from "../../python/file";
import { isUpperCase } from "../../python/names";
import { firstChange, valueBindings } from "../../python/scopes/constants";
import type { Binding, Variable } from "../../python/scopes/model";
import { targetsOf, assignedValue, assignmentTargets } from "../../python/scopes/targets";
import type { SyntaxNode } from "../../python/tree";
import { bindingFault } from "../common/faults";
import type { WrittenNumber } from "./numbers";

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

type Offer = (value: SyntaxNode, naming: Naming) => void;

/** Gives the naming of any of `numbers`. Only the values that hold one of them are judged. */
export function namings(file: PythonFile, numbers: readonly WrittenNumber[]): (number: SyntaxNode) => Naming {
  const holders = withAncestors(numbers);
  // In `a = b = 5` two names share a value; the better one counts.
  const byValue = new Map<SyntaxNode, Naming>();
  const offer: Offer = (value, naming) => {
    const known = byValue.get(value);
    if (naming !== UNNAMED && (!known || STRENGTH[naming.named] > STRENGTH[known.named]))
      byValue.set(value, naming);
  };
  if (holders.size > 0) {
    for (const variable of file.scopes.variables) judgeVariable(variable, holders, offer);
    judgeAttributes(file, holders, offer);
  }

  const byNode = new Map<SyntaxNode, Naming>();
  byValue.forEach((naming, value) => {
    byNode.set(value, naming);
    for (const node of value.descendants()) if (holders.has(node)) byNode.set(node, naming);
  });
  return (number) => byNode.get(number) ?? UNNAMED;
}

function withAncestors(numbers: readonly WrittenNumber[]): Set<SyntaxNode> {
  const nodes = new Set<SyntaxNode>();
  for (const number of numbers) {
    for (let node: SyntaxNode | undefined = number.node; node && !nodes.has(node); node = node.parent)
      nodes.add(node);
  }
  return nodes;
}

function judgeVariable(variable: Variable, holders: ReadonlySet<SyntaxNode>, offer: Offer): void {
  const { name, bindings } = variable;
  let first: Binding | undefined;
  let bound: Bound | undefined;
  for (const binding of bindings) {
    if (binding.kind !== "assignment" && binding.kind !== "walrus") continue;
    first ??= binding;
    if (!holders.has(binding.site)) continue;
    // `LOW, HIGH = limits(3, 9)` defines constants, though neither has a value of its own.
    const value = binding.value ?? (isUpperCase(name) ? assignedValue(binding.site) : undefined);
    if (!value || !holders.has(value)) continue;
    const naming = judge(name, (bound ??= howOftenBound(variable)), value);
    const setsUp = binding === first && naming.changing && isUpperCase(name);
    offer(value, setsUp ? { ...naming, fault: bindingFault(variable) } : naming);
  }
}

function judgeAttributes(file: PythonFile, holders: ReadonlySet<SyntaxNode>, offer: Offer): void {
  for (const { name, values } of attributeStores(file)) {
    for (const value of values) {
      if (value && holders.has(value))
        offer(value, judge(name, values.length === 1 ? "once" : "often", value));
    }
  }
}

function howOftenBound(variable: Variable): Bound {
  if (valueBindings(variable).length === 1) return "once";
  const change = firstChange(variable)?.kind;
  if (change === "rebound") return "often";
  return change !== "possible" && isUpperCase(variable.name) ? "once" : "branches";
}

function judge(name: string, bound: Bound, value: SyntaxNode): Naming {
  const upperCase = isUpperCase(name.slice(name.lastIndexOf(".") + 1));
  const isWhole = () => isLiteral(value, (node) => node.type === "identifier" && isUpperCase(node.text));
  if (bound === "often") return isWhole() ? { named: "no", changing: name } : UNNAMED;
  if (upperCase || isWhole()) return { named: bound === "once" ? "yes" : "perhaps" };
  // The name in `secondsPerDay = 24 * 60 * 60` explains the sum, if not each part.
  return value.descendants().every(({ named, type }) => !named || ARITHMETIC.has(type))
    ? { named: "perhaps" }
    : UNNAMED;
}

/** An attribute, such as `self.speed` in one class, and the value of each assignment to it. */
interface Stores {
  readonly name: string;
  readonly values: (SyntaxNode | undefined)[];
}

function attributeStores({ tree }: PythonFile): Iterable<Stores> {
  const stores = new Map<string, Stores>();
  for (const site of tree.ofType("assignment", "augmented_assignment")) {
    if (site.children[0]?.type === "identifier") continue;
    const targets = site.type === "assignment" ? assignmentTargets(site) : targetsOf(site.child("left"));
    for (const { node, value } of targets.filter(({ node }) => node.type === "attribute")) {
      const key = `${site.ancestor("class_definition")?.index ?? ""} ${node.text}`;
      const entry = stores.get(key) ?? { name: node.text, values: [] };
      entry.values.push(value);
      stores.set(key, entry);
    }
  }
  return stores.values();
}
