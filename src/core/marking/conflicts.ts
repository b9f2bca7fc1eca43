import { Refusal } from "../refusal";
import { itemsOf } from "../rubric/rubric";
import type { Assessment } from "./assessment";
import { decisionOn, kindOf, type Change, type Decisions } from "./decisions";
import { versionsOf } from "./merge";
import type { Conflict } from "./score-types";

/** What two markers decided differently, for a person to settle. */
export function conflictsOf(assessment: Assessment): Conflict[] {
  return Object.entries(assessment.decisions)
    .filter(([, entry]) => entry.rivals?.length)
    .map(([key, entry]) => ({
      key,
      title: subjectOf(key, assessment),
      options: versionsOf(entry).map((version) => ({
        by: version.by,
        at: version.at,
        text: valueText(key, { [key]: version }),
      })),
    }));
}

/** Keeps one version, counted from 1 in the order of `Conflict.options`. */
export function settle(key: string, option: number, { decisions }: Assessment): Change {
  const entry = decisions[key];
  if (!entry?.rivals?.length) throw new Refusal(`There is no conflict about "${key}".`);
  const kept = versionsOf(entry)[option - 1];
  if (!kept) throw new Refusal(`Choose a version of "${key}" from 1 to ${entry.rivals.length + 1}.`);
  return { key, value: kept.value, submission: kept.submission };
}

const SUBJECTS: Partial<Record<string, string>> = {
  comment: "Overall comment",
  line: "A line comment",
  key: "A menu key",
  adjustment: "Adjustment",
  outcome: "Zero or excuse",
  submitted: "Time submitted",
  extension: "Extension",
};

const idOf = (key: string) => key.slice(kindOf(key).length + 1);

function subjectOf(key: string, { rubric, work }: Assessment): string {
  const finding = work.findings.find(({ id }) => id === idOf(key));
  if (finding) return `${finding.rule} at ${finding.path}:${finding.line}`;
  const title = [...rubric.conditions, ...itemsOf(rubric)].find(({ id }) => id === idOf(key))?.title;
  if (title === undefined) return SUBJECTS[kindOf(key)] ?? key;
  return kindOf(key) === "comment" ? `Comment on "${title}"` : title;
}

function valueText(key: string, only: Decisions): string {
  const item = decisionOn(only, "item", idOf(key))?.value;
  if (item?.kind === "points") return item.points;
  if (item?.kind === "level") return `level "${item.level}"`;
  if (item) return { full: "full marks", none: "lowest mark", proposal: "the rules' proposal" }[item.kind];
  const adjustment = decisionOn(only, "adjustment")?.value;
  if (adjustment) return `${adjustment.points}: ${adjustment.reason}`;
  const value =
    decisionOn(only, "line", idOf(key))?.value.text ??
    only[key]?.value ??
    (key === "outcome" ? "neither: the mark stands" : "taken back");
  return typeof value === "string" ? value : JSON.stringify(value);
}
