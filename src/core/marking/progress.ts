import { decimal, points } from "../points";
import { isMissing, predatesFiles, type Assessment } from "./assessment";
import { decisionOn, kindOf, type Stamp } from "./decisions";
import type { Score } from "./score-types";

export type MarkingState =
  "missing" | "unmarked" | "in-progress" | "done" | "stale" | "excused" | "unreadable";

export interface Progress {
  readonly state: MarkingState;
  /** Why the work is stale or was reopened. */
  readonly note?: string;
  readonly done?: Stamp;
}

/** Facts about a student that say nothing of whether their work has been looked at. */
const NOT_MARKING = new Set(["submitted", "extension", "reviewed"]);

export function progressOf(assessment: Assessment, score: Score): Progress {
  const { work, decisions } = assessment;
  if (score.outcome === "excused") return { state: "excused" };
  const filesChanged = { state: "stale", note: "The files have changed since they were marked." } as const;

  const done = decisionOn(decisions, "done");
  if (done) {
    if (done.submission !== work.hash) return filesChanged;
    if (score.open.length > 0)
      return { state: "in-progress", note: "Reopened: a change has left items to mark." };
    const moved = movement(done.value, score);
    return moved ? { state: "stale", note: moved } : { state: "done", done: { by: done.by, at: done.at } };
  }

  const made = Object.entries(decisions).filter(
    ([key, { value }]) => value !== null && !NOT_MARKING.has(kindOf(key)),
  );
  if (isMissing(work)) return { state: "missing" };
  if (made.length === 0) return { state: "unmarked" };
  return made.some(([, entry]) => predatesFiles(entry, assessment)) ? filesChanged : { state: "in-progress" };
}

type Result = Pick<Score, "total" | "max" | "grade">;

function movement(approved: Result, now: Result): string | undefined {
  const text = ({ total, max, grade }: Result) => `${total} / ${max}${grade === null ? "" : ` (${grade})`}`;
  if (text(approved) === text(now)) return undefined;
  const change = points(now.total).minus(approved.total);
  const difference = change.eq(0) ? "" : ` (${change.gt(0) ? "+" : ""}${decimal(change)})`;
  return `The approved mark was ${text(approved)}. It would now be ${text(now)}${difference}.`;
}
