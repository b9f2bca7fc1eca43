import { effectOfNo } from "../rubric/consequences";
import { isLinked, type Condition } from "../rubric/rubric";
import { counted } from "../text/wording";
import { predatesFiles, type Assessment } from "./assessment";
import { decisionOn } from "./decisions";
import { coverageOf, evidenceOf, standingOf } from "./evidence";
import { FILES_CHANGED, NOT_CHECKED, SET_BY_MARKER } from "./score-item";
import type { ConditionScore } from "./score-types";

/** A "no" costs too much to be automatic, so findings only propose it. */
export function scoreCondition(condition: Condition, assessment: Assessment): ConditionScore {
  const { rubric, work, decisions } = assessment;
  const entry = decisionOn(decisions, "condition", condition.id);
  const evidence = work.findings
    .filter((finding) => isLinked(condition.rules, finding))
    .map((finding) => {
      const standing = standingOf(finding, decisions);
      return evidenceOf(finding, standing === "open" && entry ? "settled" : standing);
    });
  const against = evidence.filter((one) => one.state === "counted").length;
  const unchecked =
    condition.rules.length > 0 && against === 0 && coverageOf(condition.rules, work) === "none";
  const proposed =
    against > 0 ? `No is proposed, for ${counted(against, "finding")}.` : "Judged by the marker.";
  const waiting = unchecked ? NOT_CHECKED : proposed;

  return {
    id: condition.id,
    title: condition.title,
    description: condition.description ?? null,
    effect: effectOfNo(condition, rubric),
    state: entry ? "decided" : "open",
    value: entry?.value ?? null,
    proposal: against > 0 ? "no" : null,
    reason: entry ? SET_BY_MARKER : waiting,
    evidence,
    comment: decisionOn(decisions, "comment", condition.id)?.value ?? null,
    by: entry?.by ?? null,
    stale: entry && predatesFiles(entry, assessment) ? FILES_CHANGED : null,
    unchecked,
  };
}
