import { alwaysTrueCondition } from "./always-true-condition";
import { blockComments } from "./block-comments";
import { booleanComparison } from "./boolean-comparison";
import { complexArithmetic } from "./complex-arithmetic";
import { complexBoolean } from "./complex-boolean";
import { convenienceAttribute } from "./convenience-attribute";
import { header } from "./header";
import { longTask } from "./long-task";
import { magicNumber } from "./magic-number";
import { namingConvention } from "./naming-convention";
import { nestingDepth } from "./nesting-depth";
import { noBreak } from "./no-break";
import { noEffect } from "./no-effect";
import { noExit } from "./no-exit";
import { numberedMenu } from "./numbered-menu";
import { python2 } from "./python-2";
import { redundantIf } from "./redundant-if";
import type { Rule } from "./rule";
import { shadowedBuiltin } from "./shadowed-builtin";
import { syntaxError } from "./syntax-error";
import { unclearName } from "./unclear-name";
import { undefinedName } from "./undefined-name";
import { unhelpfulError } from "./unhelpful-error";
import { unreachableCode } from "./unreachable-code";
import { unusedName } from "./unused-name";
import { whitespace } from "./whitespace";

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
  whitespace,
  blockComments,
  convenienceAttribute,
  longTask,
  numberedMenu,
  unhelpfulError,
  undefinedName,
  unusedName,
  unreachableCode,
  noEffect,
  alwaysTrueCondition,
  shadowedBuiltin,
  booleanComparison,
  redundantIf,
  complexBoolean,
  complexArithmetic,
];

export function findRule(id: string): Rule | undefined {
  return RULES.find((rule) => rule.id === id);
}
