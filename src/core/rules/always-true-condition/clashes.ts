import { comparisonOf, isRepeatable } from "../../python/conditions";
import type { PythonFile } from "../../python/file";
import type { Fix } from "../../python/parsed";
import { excerpt } from "../../python/problem";
import type { SyntaxNode } from "../../python/tree";
import type { Report } from "../rule";
import type { Chain } from "./chains";
import { fixedValue, type Value } from "./values";

/** A comparison of something with a fixed value. */
interface Test {
  readonly node: SyntaxNode;
  readonly subject: string;
  readonly operator: string;
  readonly value: Value;
}

const OUTCOMES = new Map<string, (a: Value, b: Value) => boolean>([
  ["==", (a, b) => a === b],
  ["!=", (a, b) => a !== b],
  ["<", (a, b) => a < b],
  ["<=", (a, b) => a <= b],
  [">", (a, b) => a > b],
  [">=", (a, b) => a >= b],
]);
/** How many earlier tests each is tried against, which keeps a very long chain linear. */
const REACH = 8;

/** Two tests of which one always holds under `or`, or which never both hold under `and`. */
export function clashingTests(chain: Chain, file: PythonFile): Report | undefined {
  const tests = chain.operands.map((operand) => testOf(operand, file)).filter((test) => test !== undefined);
  for (const [place, later] of tests.entries()) {
    const earlier = tests.slice(Math.max(0, place - REACH), place).find((one) => clash(one, later, chain));
    if (!earlier) continue;
    const pair = `${excerpt(earlier.node.text)} and ${excerpt(later.node.text)}`;
    return {
      at: chain.operators.findLast(({ start }) => start < later.node.start) ?? later.node,
      confidence: "certain",
      subject: excerpt(later.subject),
      message:
        chain.word === "or"
          ? `At least one of ${pair} is always true. Did you mean "and"?`
          : `${pair} are never both true. Did you mean "or"?`,
      fixes: () => (tests.length === chain.operands.length ? otherWord(chain, tests) : []),
    };
  }
  return undefined;
}

function testOf(node: SyntaxNode, file: PythonFile): Test | undefined {
  const comparison = comparisonOf(node);
  const value = comparison && fixedValue(comparison.right, file);
  if (!comparison || value === undefined || !isRepeatable(comparison.left)) return undefined;
  const { left, operator } = comparison;
  const isJudged =
    typeof value === "number" ? OUTCOMES.has(operator) : operator === "==" || operator === "!=";
  return isJudged ? { node, subject: left.text, operator, value } : undefined;
}

function clash(a: Test, b: Test, { word }: Chain): boolean {
  if (a.subject !== b.subject) return false;
  const holds = ({ operator, value }: Test, sample: Value) => OUTCOMES.get(operator)?.(sample, value);
  return samples(a.value, b.value).every((sample) =>
    word === "or" ? holds(a, sample) || holds(b, sample) : !(holds(a, sample) && holds(b, sample)),
  );
}

/** One value from each stretch in which neither test changes its answer. */
function samples(a: Value, b: Value): Value[] {
  const between = typeof a === "number" && typeof b === "number" ? [(a + b) / 2] : [];
  return [a, b, ...between, -Infinity, Infinity];
}

/** Only where every test is of one thing is it clear that the word is the mistake. */
function otherWord({ word, operators }: Chain, tests: readonly Test[]): Fix[] {
  const isAlike = tests.length === 2 || new Set(tests.map(({ operator }) => operator)).size === 1;
  if (!isAlike || new Set(tests.map(({ subject }) => subject)).size > 1) return [];
  const text = word === "or" ? "and" : "or";
  return [
    { title: `Change ${word} to ${text}`, edits: operators.map(({ start, end }) => ({ start, end, text })) },
  ];
}
