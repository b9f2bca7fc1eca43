import { decimal, points, withSign } from "../points";
import { isMissing, predatesFiles, type Assessment } from "./assessment";
import { decisionOn, kindOf, type Decisions, type Entry, type Stamp } from "./decisions";
import type { Score } from "./score-types";

export type MarkingState =
  "missing" | "unmarked" | "in-progress" | "done" | "stale" | "excused" | "unreadable";

export interface Progress {
  readonly state: MarkingState;
  /** Why the work is stale or was reopened. */
  readonly note?: string;
  readonly done?: Stamp;
  /** Set if all that is wrong with a finished grade is that it would now be different. */
  readonly moved?: Movement;
  /** The hash of the files that were marked, if they have changed since. */
  readonly markedFiles?: string;
}

/** Marks as they are shown: "17 / 20 (B)". The difference has its sign. */
export interface Movement {
  readonly from: string;
  readonly to: string;
  readonly difference: string;
}

/** Facts about a student that say nothing of whether their work has been looked at. */
const NOT_MARKING = new Set(["submitted", "extension", "reviewed", "run", "key"]);

/** The decisions that show that someone has begun to mark the work. */
export function markingIn(decisions: Decisions): Entry[] {
  return Object.entries(decisions).flatMap(([key, entry]) =>
    entry.value === null || NOT_MARKING.has(kindOf(key)) ? [] : entry,
  );
}

export function progressOf(assessment: Assessment, score: Score): Progress {
  const { work, decisions } = assessment;
  const unsettled = whatIsUnsettled(assessment, score);
  if (unsettled !== undefined) return { state: "stale", note: unsettled };
  if (score.outcome === "excused") return { state: "excused" };
  const filesChanged = ({ submission }: Entry): Progress => ({
    state: "stale",
    note: "The files have changed since they were marked.",
    markedFiles: submission,
  });

  const done = decisionOn(decisions, "done");
  if (done) {
    if (done.submission !== work.hash) return filesChanged(done);
    if (score.open.length > 0)
      return { state: "in-progress", note: "Reopened: a change has left items to mark." };
    const moved = movement(done.value, score);
    if (!moved) return { state: "done", done: { by: done.by, at: done.at } };
    const difference = moved.difference === "0" ? "" : ` (${moved.difference})`;
    return {
      state: "stale",
      moved,
      note: `The approved mark was ${moved.from}. It would now be ${moved.to}${difference}.`,
    };
  }

  const made = markingIn(decisions);
  if (isMissing(work)) return { state: "missing" };
  if (made.length === 0) return { state: "unmarked" };
  const older = made.filter((entry) => predatesFiles(entry, assessment));
  const [latest] = older.sort((a, b) => b.at.localeCompare(a.at));
  return latest ? filesChanged(latest) : { state: "in-progress" };
}

/** While markers' versions disagree, none of them is the grade. */
export function whatIsUnsettled({ hasCopy }: Assessment, { conflicts }: Score): string | undefined {
  if (hasCopy) return "There is a second copy of these marks, which a sync tool left. Combine the two.";
  return conflicts.length > 0
    ? `Two markers disagree on: ${conflicts.map(({ title }) => title).join("; ")}.`
    : undefined;
}

type Result = Pick<Score, "total" | "max" | "grade">;

export function markText({ total, max, grade }: Result): string {
  return `${total} / ${max}${grade === null ? "" : ` (${grade})`}`;
}

function movement(approved: Result, now: Result): Movement | undefined {
  const [from, to] = [markText(approved), markText(now)];
  return from === to
    ? undefined
    : { from, to, difference: withSign(decimal(points(now.total).minus(approved.total))) };
}
