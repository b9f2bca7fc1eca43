import type { LocalTime } from "../../local-time";
import { decimal, type Points } from "../../points";
import type { Item, Titled } from "../../rubric/rubric";
import { literal } from "../markdown";

export function marks(value: Points): string {
  return `${decimal(value)} ${value.eq(1) ? "mark" : "marks"}`;
}

/** What breaking an item's rules costs, as a sentence with no full stop. */
export function costOf({ best, worst, each }: Item): string {
  const whole = best.minus(worst);
  if (!each) return `The first mistake costs ${marks(whole)}, and more cost nothing extra`;
  if (each.eq(0)) return `Your marker decides the cost, up to ${marks(whole)}`;
  return `Each mistake costs ${marks(each)}, up to ${decimal(whole)}`;
}

export function quoted({ title }: Titled): string {
  return `“${literal(title)}”`;
}

export function descriptionOf({ description }: Titled): string[] {
  return description === undefined ? [] : [literal(description)];
}

/** "Wednesday 7 October 2026 at 16:00". */
export function dateInWords(time: LocalTime): string {
  const format = (options: Intl.DateTimeFormatOptions) =>
    new Date(`${time}Z`).toLocaleDateString("en-GB", { ...options, timeZone: "UTC" });
  const date = format({ day: "numeric", month: "long", year: "numeric" });
  return `${format({ weekday: "long" })} ${date} at ${time.slice(time.indexOf("T") + 1)}`;
}
