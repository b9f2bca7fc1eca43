import { calledName, withoutParentheses, withParentheses } from "../../python/expressions";
import type { PythonFile } from "../../python/file";
import { wordsOf } from "../../python/names";
import type { SyntaxNode } from "../../python/tree";
import { UnicodePattern } from "../../text/unicode-pattern";

const FALLBACK = "NAME_THIS_NUMBER";
const STARTS_WITH_LETTER = new UnicodePattern(String.raw`^_*\p{L}`);
const OPERAND_ROLES: Record<string, string> = { "+": "offset", "-": "offset", "*": "factor", "**": "power" };

/** A constant's name for the number, guessed from its surroundings and used nowhere in the submission. */
export function inventName(number: SyntaxNode, file: PythonFile, files: readonly PythonFile[]): string {
  const guess = wordsOf(describe(withParentheses(number), file) ?? FALLBACK)
    .join("_")
    .toUpperCase();
  const taken = new Set(
    files.flatMap(({ tree, unparsedNames }) => [
      ...tree.ofType("identifier").map(({ text }) => text),
      ...unparsedNames,
    ]),
  );
  let name = guess;
  for (let copy = 2; taken.has(name); copy++) name = `${guess}_${copy}`;
  return name;
}

function describe(number: SyntaxNode, file: PythonFile): string | undefined {
  const { parent } = number;
  if (parent?.type === "argument_list") return describeArgument(number, parent, file);
  const other = parent?.namedChildren.find((child) => child !== number);
  const topic = other && topicOf(withoutParentheses(other));
  if (!topic || !STARTS_WITH_LETTER.test(topic)) return undefined;
  switch (parent?.type) {
    case "assignment":
      return `initial ${topic}`;
    case "augmented_assignment":
      return `${topic} step`;
    case "subscript":
      return `${topic} index`;
    case "binary_operator":
      if (number.field === "left" && parent.child("operator")?.type === "**") return `${topic} base`;
      return `${topic} ${OPERAND_ROLES[parent.child("operator")?.type ?? ""] ?? "divisor"}`;
    case "comparison_operator":
      return /[<>]/.test(parent.child("operators")?.type ?? "") ? `${topic} limit` : `target ${topic}`;
    default:
      return undefined;
  }
}

function topicOf(expression: SyntaxNode): string | undefined {
  if (calledName(expression) !== "len") return lastName(expression);
  return `${lastName(expression.child("arguments")?.namedChildren[0]) ?? ""} length`.trim();
}

function lastName(expression: SyntaxNode | undefined): string | undefined {
  return expression?.type === "identifier" ? expression.text : expression?.child("attribute")?.text;
}

function describeArgument(number: SyntaxNode, list: SyntaxNode, { scopes }: PythonFile): string | undefined {
  const callee = list.parent?.child("function");
  const name = lastName(callee);
  if (!callee || !name || !STARTS_WITH_LETTER.test(name)) return undefined;
  if (name === "range") return list.namedChildren.length === 1 ? "repeat count" : "range limit";
  const definition = scopes.resolve(callee)?.bindings[0].site;
  const parameter = definition?.child("parameters")?.namedChildren[list.namedChildren.indexOf(number)];
  return `${name} ${lastName(parameter?.child("name") ?? parameter) ?? "amount"}`;
}
