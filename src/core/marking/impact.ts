import { decimal, points, withSign, type Decimal } from "../points";
import { counted } from "../text/wording";
import { markText } from "./progress";
import type { StudentMark } from "./student-mark";

/** What an edit to the rubric would do to one student who has been marked, wholly or in part. */
export interface Impact {
  readonly id: string;
  readonly name: string;
  readonly finished: boolean;
  readonly from: string;
  readonly to: string;
  readonly difference: Decimal;
  /** The titles of what would have to be marked, or marked again. */
  readonly opened: readonly string[];
}

/** Undefined if nothing would move. */
export function impactOn(saved: StudentMark, edited: StudentMark): Impact | undefined {
  const [before, after] = [saved.score, edited.score];
  if (!before || !after || ["unmarked", "missing", "excused"].includes(saved.state)) return undefined;
  const [from, to] = [markText(before), markText(after)];
  const opened = after.open
    .filter(({ id }) => !before.open.some((one) => one.id === id))
    .map(({ title }) => title);
  if (from === to && opened.length === 0) return undefined;
  const difference = decimal(points(after.total).minus(before.total));
  return { id: saved.id, name: saved.name, finished: before.open.length === 0, from, to, difference, opened };
}

export function impactSummary(impacts: readonly Impact[]): string {
  if (impacts.length === 0) return "This edit would move no mark";
  const differences = impacts.map(({ difference }) => difference).sort((a, b) => points(a).cmp(b));
  const range = [...new Set([differences[0], differences.at(-1)])]
    .map((one) => withSign(one ?? "0"))
    .join(" to ");
  const reopened = impacts.filter(({ finished, opened }) => finished && opened.length > 0).length;
  return `This edit would move ${counted(impacts.length, "mark")} (${range})${reopened > 0 ? ` and reopen ${reopened}` : ""}`;
}
