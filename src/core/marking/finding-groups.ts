import type { Finding } from "../check/finding";
import { ZERO } from "../points";
import { priceOf, type Price } from "../rubric/consequences";
import type { Rubric } from "../rubric/rubric";
import { findRule } from "../rules/registry";
import type { Confidence } from "../rules/rule";

export interface FindingGroup {
  readonly rule: string;
  readonly title: string;
  readonly confidence: Confidence;
  readonly price: Price | undefined;
  readonly findings: Finding[];
}

/** Repeats of one rule at one price, together: certain before suggested, then the costliest first. */
export function groupFindings(findings: readonly Finding[], rubric: Rubric): FindingGroup[] {
  const groups = new Map<string, FindingGroup>();
  for (const finding of findings) {
    const { rule, confidence } = finding;
    const price = priceOf(finding, rubric);
    const key = [rule, confidence, price?.text].join("\n");
    const group = groups.get(key) ?? {
      rule,
      title: findRule(rule)?.title ?? rule,
      confidence,
      price,
      findings: [],
    };
    group.findings.push(finding);
    groups.set(key, group);
  }
  const stake = (group: FindingGroup) => group.price?.stake ?? ZERO;
  return [...groups.values()].sort(
    (a, b) => a.confidence.localeCompare(b.confidence) || stake(b).cmp(stake(a)),
  );
}
