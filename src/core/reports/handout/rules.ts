import type { ActiveRule } from "../../check/check-submission";
import { effectOfNo } from "../../rubric/consequences";
import { itemsOf, type Rubric, type RuleLink } from "../../rubric/rubric";
import { literal } from "../markdown";
import { list, paragraph, part, ruleAnchor, type Block } from "./blocks";
import { exampleOf } from "./examples";
import { costOf, quoted } from "./phrases";
import { requirementsOf } from "./requirements";

const PRICED =
  "Rubricate checks your code against these rules, and in VS Code it underlines what it finds as you type. " +
  "One mistake is charged only once. Where Rubricate is unsure it makes a suggestion, which costs nothing " +
  "unless your marker agrees.";
const ONE_AT_A_TIME =
  "Each example shows one rule. It is kept short, and may not follow the others: your own code must follow them all.";
const FREE = "Rubricate also points these out, to help you. No marks are tied to them.";

/** The rules that cost marks in full, then the others in a line each. */
export function ruleParts(rubric: Rubric): Block[] {
  const rules = rubric.rules.map((active) => ({
    active,
    title: literal(active.rule.title),
    asks: requirementsOf(active.rule, active.options).join(" "),
    costs: costsOf(active, rubric),
  }));
  const cards = rules
    .filter(({ costs }) => costs.length > 0)
    .map(({ active, ...card }): Block => ({
      kind: "rule",
      ...card,
      anchor: ruleAnchor(active.rule.id),
      why: active.rule.why,
      example: exampleOf(active, rubric),
    }));
  const free = rules
    .filter(({ costs, asks }) => costs.length === 0 && asks !== "")
    .map(({ title, asks }) => `**${title}.** ${asks}`);
  return [
    ...part(
      "Rules for your code",
      cards.length > 0 ? [paragraph(PRICED), paragraph(ONE_AT_A_TIME), ...cards] : [],
    ),
    ...part("Checks that cost nothing", free.length > 0 ? [paragraph(FREE), ...list(free)] : []),
  ];
}

const lowered = (sentence: string) => sentence.charAt(0).toLowerCase() + sentence.slice(1);

function costsOf({ rule }: ActiveRule, rubric: Rubric): string[] {
  const priced = (links: readonly RuleLink[], under: string, cost: string) => {
    const own = links.filter((link) => link.rule === rule.id);
    if (own.length === 0) return [];
    if (own.some(({ subjects }) => !subjects)) return [`${under}: ${lowered(cost)}.`];
    const subjects = own.flatMap(({ subjects = [] }) => subjects.map(literal));
    return [`${under} (${subjects.join(", ")}): ${lowered(cost)}.`];
  };
  return [
    ...rubric.conditions.flatMap((condition) =>
      priced(
        condition.rules,
        quoted(condition),
        `A mistake can fail this, which means ${literal(effectOfNo(condition, rubric))}`,
      ),
    ),
    ...itemsOf(rubric).flatMap((item) => priced(item.rules, quoted(item), costOf(item))),
  ];
}
