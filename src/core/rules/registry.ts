import { header } from "./header";
import { magicNumber } from "./magic-number";
import { namingConvention } from "./naming-convention";
import { nestingDepth } from "./nesting-depth";
import { noBreak } from "./no-break";
import { noExit } from "./no-exit";
import { python2 } from "./python-2";
import type { Rule } from "./rule";
import { syntaxError } from "./syntax-error";
import { unclearName } from "./unclear-name";

export const RULES: readonly Rule[] = [
  syntaxError,
  python2,
  magicNumber,
  noBreak,
  noExit,
  nestingDepth,
  unclearName,
  namingConvention,
  header,
];

export function findRule(id: string): Rule | undefined {
  return RULES.find((rule) => rule.id === id);
}
