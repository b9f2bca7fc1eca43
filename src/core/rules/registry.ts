import { header } from "./header";
import { magicNumber } from "./magic-number";
import { namingConvention } from "./naming-convention";
import { nestingDepth } from "./nesting-depth";
import { noBreak } from "./no-break";
import { noExit } from "./no-exit";
import type { Rule } from "./rule";
import { unclearName } from "./unclear-name";

export const RULES: readonly Rule[] = [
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
