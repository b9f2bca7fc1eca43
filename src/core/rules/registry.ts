import { noBreak } from "./no-break";
import type { Rule } from "./rule";

export const RULES: readonly Rule[] = [noBreak];

export function findRule(id: string): Rule | undefined {
  return RULES.find((rule) => rule.id === id);
}
