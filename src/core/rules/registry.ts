import { blockComments } from "./block-comments";
import { convenienceAttribute } from "./convenience-attribute";
import { header } from "./header";
import { longTask } from "./long-task";
import { magicNumber } from "./magic-number";
import { namingConvention } from "./naming-convention";
import { nestingDepth } from "./nesting-depth";
import { noBreak } from "./no-break";
import { noExit } from "./no-exit";
import { numberedMenu } from "./numbered-menu";
import { python2 } from "./python-2";
import type { Rule } from "./rule";
import { syntaxError } from "./syntax-error";
import { unclearName } from "./unclear-name";
import { unhelpfulError } from "./unhelpful-error";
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
];

export function findRule(id: string): Rule | undefined {
  return RULES.find((rule) => rule.id === id);
}
