import { FAMILY_NAMES, GIVEN_NAMES } from "./words.mjs";

/** How one student writes. A number is how often they do the thing. */
export function inventHabits({ pick, chance, between }) {
  return {
    author: `${pick(GIVEN_NAMES)} ${pick(FAMILY_NAMES)}`,
    studentNumber: between(30_000_000, 30_999_999),
    indent: pick(["    ", "    ", "    ", "    ", "    ", "\t", "\t", "  "]),
    lineEnd: chance(0.25) ? "\r\n" : "\n",
    hash: pick(["# ", "# ", "#"]),
    quote: pick(['"', '"', "'"]),
    printing: pick(["f-string", "f-string", "commas", "plus", "percent", "format"]),
    describing: pick(["docstring", "docstring", "above", "above", "above", "none"]),
    camelCase: pick([0, 0, 0.1, 0.4, 0.6, 0.9, 1]),
    terseNames: pick([0, 0, 0.05, 0.2]),
    namedConstants: pick([0, 0.2, 0.5, 0.9, 1]),
    comments: pick([0.1, 0.7, 1, 1]),
    remarks: pick([0, 0.1, 0.25, 0.35, 0.45]),
    blankLines: pick([0, 0.15, 0.4, 0.6]),
    wordiness: pick([0.3, 0.7, 1]),
    crampedOperators: pick([0, 0, 0, 0.02, 0.05, 0.1, 0.4]),
    bracketedConditions: pick([0, 0, 0.2, 1]),
    longhandSums: pick([0, 0.5, 1, 1]),
    linesBetweenFunctions: pick([1, 2, 2]),
    hasMain: chance(0.8),
  };
}
