import { minutesBetween, type LocalTime } from "../local-time";
import { atLeast, atMost, pointsOf, ZERO, type Points } from "../points";
import type { LateRule } from "../rubric/rubric";
import { counted } from "../text/wording";

const HOUR = 60;
const DAY = 24 * HOUR;

export interface Timing {
  readonly submittedAt: LocalTime | null;
  /** This student's own deadline. */
  readonly extension: LocalTime | null;
}

/** Undefined if the work is on time, or nobody knows when it came. */
export function latePenalty(
  rule: LateRule,
  { submittedAt, extension }: Timing,
  earned: Points,
  max: Points,
): { readonly cost: Points; readonly label: string } | undefined {
  if (submittedAt === null) return undefined;
  // An extension never shortens the deadline, even if the class's own is moved past it.
  const due = extension !== null && extension > rule.due ? extension : rule.due;
  const minutes = minutesBetween(due, submittedAt);
  if (minutes <= rule.graceMinutes) return undefined;

  const label = `Late by ${duration(minutes)}`;
  const mark = atLeast(earned, ZERO);
  if (rule.zeroAfterDays !== undefined && minutes > rule.zeroAfterDays * DAY) {
    return { cost: mark, label: `${label}, past the last day` };
  }
  const base = rule.of === "max" ? max : mark;
  const periods = rule.per === "once" ? 1 : Math.ceil(minutes / (rule.per === "day" ? DAY : HOUR));
  return {
    cost: atMost(pointsOf(rule.penalty, base).times(periods), rule.limit && pointsOf(rule.limit, base)),
    label,
  };
}

function duration(minutes: number): string {
  const parts = [
    [Math.floor(minutes / DAY), "day"],
    [Math.floor((minutes % DAY) / HOUR), "hour"],
    [minutes % HOUR, "minute"],
  ] as const;
  return parts.flatMap(([count, unit]) => (count > 0 ? [counted(count, unit)] : [])).join(" ");
}
