import type { Keys } from "../scenarios/played";
import type { Scenario } from "../scenarios/scenario";
import type { Assessment } from "./assessment";
import { decisionOn, idsOf, type Decisions, type DecisionValue } from "./decisions";
import type { RunEvidence } from "./score-types";

/** The condition that any scenario speaks to, whatever its items. */
export const RUNS_CONDITION = "runs";

/** The stored result, while the code and the scenario are still the ones that were played. */
export function storedRun(
  { id, hash }: Scenario,
  { work, decisions }: Assessment,
): DecisionValue<"run"> | undefined {
  const entry = decisionOn(decisions, "run", id);
  return entry?.submission === work.hash && entry.value.scenario === hash ? entry.value : undefined;
}

export function keysIn(decisions: Decisions): Keys {
  const picked = idsOf(decisions, "key").flatMap((choice) => {
    const key = decisionOn(decisions, "key", choice)?.value;
    return key === undefined ? [] : [[choice, key] as const];
  });
  return Object.fromEntries(picked.sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function runsOf(
  assessment: Assessment,
  wanted: (scenario: Scenario) => boolean = () => true,
): RunEvidence[] {
  return (assessment.work.scenarios ?? []).filter(wanted).map((scenario) => {
    const { id, title, hidden } = scenario;
    return { id, title, hidden, played: storedRun(scenario, assessment)?.played ?? null };
  });
}

/** Undefined where the runs prove nothing: some are not played yet, or we could not work the program's menus. */
export function verdictOf(runs: readonly RunEvidence[]): "passed" | "failed" | undefined {
  const outcomes = runs.map(({ played }) => played?.outcome);
  if (outcomes.some((outcome) => outcome === "failed" || outcome === "crashed" || outcome === "timed-out"))
    return "failed";
  return outcomes.length > 0 && outcomes.every((outcome) => outcome === "passed") ? "passed" : undefined;
}

/** A program runs if it passes anything, and does not if it never once gets as far as a prompt. */
export function whetherItRuns(runs: readonly RunEvidence[]): "yes" | "no" | undefined {
  const plays = runs.flatMap(({ played }) => played ?? []);
  if (plays.some(({ outcome }) => outcome === "passed")) return "yes";
  return plays.length > 0 && plays.every(({ started }) => !started) ? "no" : undefined;
}

/** Taking a proposal agrees only to the failure that the marker could see, not to one that comes later. */
export function takenProposal(runs: readonly RunEvidence[]): DecisionValue<"item"> {
  return verdictOf(runs) === "failed" ? { kind: "proposal", failed: true } : { kind: "proposal" };
}
