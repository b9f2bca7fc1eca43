import { calledName } from "../../python/expressions";
import type { PythonFile } from "../../python/file";
import type { SyntaxNode } from "../../python/tree";
import { LETTER } from "../../text/unicode-pattern";
import { isPrompt, type Shown } from "../common/shown-text";
import type { NumberedList } from "./lists";

const NOT_CHOICES = /\b(?:rules|instructions|how to|steps|directions|results|scores|leaderboard|ranking)\b/i;
const NUMBERS_BY_NATURE = /\b(?:level|floor|month|rate|rating|scale|how many|number of)\b/i;
const CHOOSING =
  /\b(?:cho(?:ose|ice)|select\w*|options?|pick|menu|which|(?:like|want) to)\b|\b[01] ?(?:-|to|or|,|\/) ?\d/i;

/** Gives a test of whether the user picks from a list by number, rather than only reading it. */
export function choiceTest(file: PythonFile, shown: readonly Shown[]) {
  const prompts = shown.filter(({ call }) => isPrompt(call));
  const calls = new Map(file.tree.ofType("call").map((call) => [calledName(call), call]));
  const tested = namesTestedAgainstDigits(file);

  return (list: NumberedList, nextList: NumberedList | undefined): boolean => {
    const [first] = list;
    const last = list.at(-1) ?? first;
    const own = promptAfter(last.source.call, prompts);
    if (
      own &&
      nextList &&
      nextList[0].place > last.place &&
      nextList[0].source.call.start <= own.call.start
    ) {
      if (areInTurn(last.source.call, nextList[0].source.call)) return false;
    }
    const caller = calls.get(last.source.call.ancestor("function_definition")?.child("name")?.text ?? "");
    const prompt = own ?? (caller && promptAfter(caller, prompts));
    const above = shown[first.place - 1];
    const heading = LETTER.test(first.lead) || !above || isPrompt(above.call) ? first.lead : above.text;
    const lastLine = heading.trim().split("\n").at(-1) ?? "";
    const question = `${lastLine}\n${prompt?.text.trim().split("\n").at(-1) ?? ""}`;
    if (NOT_CHOICES.test(lastLine) || NUMBERS_BY_NATURE.test(question)) return false;
    if (!prompt) return prompts.length > 0 && CHOOSING.test(question);
    if (prompt.call.parent?.type === "expression_statement") return false;
    return (
      CHOOSING.test(question) ||
      /\b(?:press|type|enter) *$/i.test(first.lead) ||
      tested.has(answerName(prompt.call))
    );
  };
}

/** Lists in two branches can share the prompt below them. Of two in a row, only the second has it. */
function areInTurn(first: SyntaxNode, second: SyntaxNode): boolean {
  return first.ancestor("block", "module")?.contains(second) ?? false;
}

/** The first prompt from this call on, if it is in the same function. */
function promptAfter(call: SyntaxNode, prompts: readonly Shown[]): Shown | undefined {
  let [low, high] = [0, prompts.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((prompts[middle]?.call.index ?? 0) < call.index) low = middle + 1;
    else high = middle;
  }
  const prompt = prompts[low];
  return prompt?.call.ancestor("function_definition") === call.ancestor("function_definition")
    ? prompt
    : undefined;
}

function answerName(prompt: SyntaxNode): string {
  return prompt.ancestor("assignment")?.child("left")?.text ?? "";
}

function namesTestedAgainstDigits({ tree, scopes }: PythonFile): Set<string> {
  const isDigit = (node: SyntaxNode) => {
    const value = node.type === "identifier" ? scopes.resolve(node)?.bindings[0].value : node;
    return /^['"]?\d['"]?$/.test(value?.text ?? "");
  };
  const tests = tree.ofType("comparison_operator").filter(({ children }) => children[1]?.type === "==");
  const compared = tests.map(({ namedChildren }) => namedChildren).filter((sides) => sides.some(isDigit));
  const matched = tree.ofType("match_statement").flatMap((match) => match.childrenIn("subject"));
  return new Set([...compared.flat(), ...matched].map(({ text }) => text));
}
