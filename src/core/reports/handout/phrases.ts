import type { LocalTime } from "../../local-time";
import { decimal, type Points } from "../../points";
import type { Titled } from "../../rubric/rubric";
import { literal } from "../markdown";

export function marks(value: Points): string {
  return `${decimal(value)} ${value.eq(1) ? "mark" : "marks"}`;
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
