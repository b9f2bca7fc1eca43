import type { AST } from "@eslint-community/regexpp";
import * as z from "zod";
import { parsePattern, refersBack } from "./pattern-matcher";

/** A pattern never sees a longer line. */
export const MAX_PATTERN_LINE = 200;
const MAX_LENGTH = 1000;
const MAX_BROAD_REPEATS = 3;
/** Enough for one open repetition, as in `(\w+) \1`. */
const MAX_WAYS_WITH_BACK_REFERENCE = 2000;

/** A regular expression from a rubric, for `patternMatcher`. One that even that could take long over is refused. */
export const safePattern = z
  .string()
  .min(1, "cannot be empty")
  .superRefine((source, context) => {
    const message = patternFault(source);
    if (message !== undefined) context.addIssue({ code: "custom", message });
  });

/** Why a rubric may not use this pattern, as the end of a sentence. */
function patternFault(source: string): string | undefined {
  if (source.length > MAX_LENGTH) return `is longer than ${MAX_LENGTH} characters`;
  let pattern;
  try {
    new RegExp(source, "i");
    pattern = parsePattern(source);
  } catch (error) {
    return `is not a regular expression: ${String(error).split(": ").at(-1)?.toLowerCase() ?? ""}`;
  }
  if (refersBack(pattern) && waysThrough(pattern) > MAX_WAYS_WITH_BACK_REFERENCE)
    return "has a back-reference and several repetitions or many alternatives, so matching might never finish";
  return repetitionFault(source.match(/\\.|\[(?:\\.|[^\]\\])*\]|\(\?|\{\d+,?\d*\}|[^]/g) ?? []);
}

/** At most how many ways a backtracking engine tries from one place in a line. */
function waysThrough(node: AST.Node): number {
  if ("alternatives" in node) return node.alternatives.reduce((sum, one) => sum + waysThrough(one), 0);
  if (node.type === "Alternative") return node.elements.reduce((all, one) => all * waysThrough(one), 1);
  if (node.type !== "Quantifier") return 1;
  if (node.min > MAX_PATTERN_LINE) return Infinity;
  const most = Math.min(node.max, MAX_PATTERN_LINE);
  // Turns that match nothing take time too, and only a group can have them.
  const turns =
    "alternatives" in node.element || node.element.type === "Backreference" ? most : most - node.min;
  return (turns + 1) * waysThrough(node.element) ** most;
}

const repeats = (token = "") => /^([*+]|\{\d+,?\d*\})$/.test(token);
const isBroad = (token = "") => /^(\.|\\[wWSD]|\[.+|\))$/.test(token);

function repetitionFault(tokens: readonly string[]): string | undefined {
  /** For each open group, whether it can match one text in several ways. */
  const ambiguous = [false];
  let broadRepeats = 0;
  for (const [index, token] of tokens.entries()) {
    const varies = token === "|" || token === "?" || (repeats(token) && !/^\{\d+\}$/.test(token));
    if (token.startsWith("(")) ambiguous.push(false);
    const closesAmbiguous = token === ")" && ambiguous.pop() === true;
    if (closesAmbiguous && repeats(tokens[index + 1])) {
      return "repeats a group that holds a repetition or alternatives, so matching might never finish";
    }
    if (varies || closesAmbiguous) ambiguous[ambiguous.length - 1] = true;
    if (varies && repeats(token) && (isBroad(tokens[index - 1]) || tokens[index - 1] === tokens[index + 1])) {
      broadRepeats++;
    }
  }
  return broadRepeats > MAX_BROAD_REPEATS
    ? `has more than ${MAX_BROAD_REPEATS} repetitions such as .*, so matching might never finish`
    : undefined;
}
