import { decimal, sum } from "../points";
import { remembered } from "../remembered";
import { effectOfNo } from "../rubric/consequences";
import { isLinked, itemsOf, type Item, type Rubric } from "../rubric/rubric";
import type { Assessment } from "./assessment";
import { conflictsOf } from "./conflicts";
import { decisionOn } from "./decisions";
import { chargesOf, evidenceOf, standingOf } from "./evidence";
import { lineCommentsOf } from "./line-comments";
import { marksIn } from "./marks-in";
import { scoreCondition } from "./score-condition";
import { scoreItem } from "./score-item";
import { ScoreMemory } from "./score-memory";
import type { ConditionScore, ItemScore, Score } from "./score-types";
import { addUp, sumSection } from "./total";

export { marksIn };

const linksOf = remembered((rubric: Rubric) =>
  [...itemsOf(rubric), ...rubric.conditions].flatMap(({ rules }) => rules),
);

const amountsOf = remembered((item: Item) => JSON.stringify(item));

/** The one place where findings and decisions become a mark. */
export function score(assessment: Assessment, memory = new ScoreMemory()): Score {
  memory.turnTo(assessment);
  const { rubric, decisions } = assessment;
  const { whole, conflicts, lineComments, unpriced } = memory.part("", "", () => factsOf(assessment));
  const failed = rubric.conditions.filter(({ id }) => decisionOn(decisions, "condition", id)?.value === "no");
  const fatal = failed.find(({ gates }) => gates === "all");
  const outcomeVoid = whole.outcome && (whole.outcome === "zero" ? "The marker gave zero." : "Excused.");
  const allVoid = outcomeVoid ?? (fatal && gateReason(fatal.title));

  let charged: ReturnType<typeof chargesOf> | undefined;
  const charges = { get: (fault: string) => (charged ??= chargesOf(assessment)).get(fault) };
  const scored = rubric.sections.map((section) => {
    const items = section.items.map((item) =>
      memory.part(item.id, amountsOf(item), () => scoreItem(item, assessment, charges)),
    );
    const sums = sumSection(section, items, failed);
    const gated = sums.gate && gateReason(sums.gate.title);
    return {
      sums,
      items: items.map((item) => voided(item, allVoid ?? (item.kind === "penalty" ? undefined : gated))),
    };
  });
  const conditions = rubric.conditions
    .map((condition) =>
      memory.part(`${condition.id}?`, effectOfNo(condition, rubric), () =>
        scoreCondition(condition, assessment),
      ),
    )
    .map((condition) => (condition.state === "open" ? voided(condition, allVoid) : condition));

  const sections = scored.map(({ sums: { section, kept, charged, bonus }, items }) => ({
    id: section.id,
    title: section.title,
    description: section.description ?? null,
    value: decimal(sum([kept, charged, bonus])),
    max: decimal(section.max),
    open: items.filter((item) => item.state === "open").length,
    items,
  }));
  const { total, steps } = addUp(
    rubric,
    scored.map(({ sums }) => sums),
    failed,
    whole,
  );

  return {
    total: decimal(total),
    max: decimal(rubric.max),
    grade: rubric.grades.find(({ from }) => total.gte(from))?.grade ?? null,
    conditions,
    sections,
    steps,
    open: marksIn({ conditions, sections })
      .filter(({ state }) => state === "open")
      .map(({ id, title }) => ({ id, title })),
    conflicts,
    lineComments,
    unpriced,
    ...whole,
  };
}

/** What no amount in the rubric bears on. */
function factsOf(assessment: Assessment) {
  const { rubric, work, decisions } = assessment;
  const links = linksOf(rubric);
  const whole = {
    adjustment: decisionOn(decisions, "adjustment")?.value ?? null,
    outcome: decisionOn(decisions, "outcome")?.value ?? null,
    submittedAt: decisionOn(decisions, "submitted")?.value ?? work.submittedAt ?? null,
    extension: decisionOn(decisions, "extension")?.value ?? null,
    comment: decisionOn(decisions, "comment")?.value ?? null,
  };
  const unpriced = work.findings
    .filter((finding) => !isLinked(links, finding))
    .map((finding) => evidenceOf(finding, standingOf(finding, decisions)));
  return { whole, conflicts: conflictsOf(assessment), lineComments: lineCommentsOf(assessment), unpriced };
}

function gateReason(title: string): string {
  return `Does not count, as "${title}" is no.`;
}

function voided<Mark extends ConditionScore | ItemScore>(mark: Mark, reason: string | undefined): Mark {
  return reason === undefined ? mark : { ...mark, state: "void", reason };
}
