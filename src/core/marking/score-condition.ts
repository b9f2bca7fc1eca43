import { effectOfNo } from "../rubric/consequences";
import { isLinked, type Condition } from "../rubric/rubric";
import { counted } from "../text/wording";
import { predatesFiles, type Assessment, type Work } from "./assessment";
import { decisionOn } from "./decisions";
import { coverageOf, evidenceOf, standingOf } from "./evidence";
import { RUNS_CONDITION, runsOf, whetherItRuns } from "./runs";
import { FILES_CHANGED, NOT_CHECKED, SET_BY_MARKER } from "./score-item";
import type { ConditionScore, RunEvidence } from "./score-types";

/** A "no" costs too much to be automatic, so findings and runs only propose it. */
export function scoreCondition(condition: Condition, assessment: Assessment): ConditionScore {
  const { rubric, work, decisions } = assessment;
  const entry = decisionOn(decisions, "condition", condition.id);
  const evidence = work.findings
    .filter((finding) => isLinked(condition.rules, finding))
    .map((finding) => {
      const standing = standingOf(finding, decisions);
      return evidenceOf(finding, standing === "open" && entry ? "settled" : standing);
    });
  const runs = condition.id === RUNS_CONDITION ? runsOf(assessment).filter(({ played }) => played) : [];
  const against = evidence.filter((one) => one.state === "counted").length;
  const { proposal, reason, unchecked } =
    runs.length > 0 ? fromRuns(runs) : fromRules(condition, against, work);
  const prefilled = !entry && proposal === "yes";

  return {
    id: condition.id,
    title: condition.title,
    description: condition.description ?? null,
    effect: effectOfNo(condition, rubric),
    state: entry ? "decided" : prefilled ? "prefilled" : "open",
    value: entry?.value ?? (prefilled ? "yes" : null),
    proposal,
    reason: entry ? SET_BY_MARKER : reason,
    evidence,
    // One failure to start is as good as all of them.
    runs: proposal === "no" ? runs.slice(0, 1) : [],
    comment: decisionOn(decisions, "comment", condition.id)?.value ?? null,
    by: entry?.by ?? null,
    stale: entry && predatesFiles(entry, assessment) ? FILES_CHANGED : null,
    unchecked,
  };
}

type Automatic = Pick<ConditionScore, "proposal" | "reason" | "unchecked">;

const BY_HAND: Automatic = { proposal: null, reason: "Judged by the marker.", unchecked: false };

/** Having run the program says more than reading it. */
function fromRuns(runs: readonly RunEvidence[]): Automatic {
  const proposal = whetherItRuns(runs);
  if (proposal === undefined) return BY_HAND;
  const reason =
    proposal === "yes" ? "A scenario passed." : "No is proposed: the program failed before its first prompt.";
  return { proposal, reason, unchecked: false };
}

function fromRules({ rules }: Condition, against: number, work: Work): Automatic {
  if (against > 0)
    return {
      proposal: "no",
      reason: `No is proposed, for ${counted(against, "finding")}.`,
      unchecked: false,
    };
  return rules.length > 0 && coverageOf(rules, work) === "none"
    ? { proposal: null, reason: NOT_CHECKED, unchecked: true }
    : BY_HAND;
}
