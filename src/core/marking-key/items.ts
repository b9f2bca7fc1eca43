import { decimal, type Points } from "../points";
import type { ItemKind } from "../rubric/rubric";
import { worth, type Entry, type KeyItem, type Passage } from "./key";
import { costOfEachIn, limitIn, type Mark } from "./marks";
import { hasMarks, type Branch } from "./nesting";
import { kindOfHeading } from "./vocabulary";

const SAYS_BONUS = /^(?:optional )?(?:bonus|extra credit)(?: ?[:–—-]| for\b|$)|\((?:bonus|extra credit)\)/i;
const SAYS_PENALTY = /^(?:penalty|deduction)(?: ?[:–—-]| for\b| if\b)|^deduct (?:for|if)\b|^[-−]\d/i;
const SAYS_EACH =
  /\b(?:each|per (?:instance|occurrence|use|violation|case))\)?$|\(each\b|^(?:for )?each\b|^per\b/i;

export function entryOf({ row, text, details }: Pick<Branch, "row" | "text" | "details">): Entry {
  return { row, text, details: [...details], notes: [], items: [] };
}

/** A row that is no item, with all that it and the rows inside it say. */
export function passagesOf({ row, text, details, mark, children }: Branch): Passage[] {
  const words = [text, ...details, mark ? decimal(mark.value) : ""].filter(Boolean).join(" | ");
  return [{ row, text: words }, ...children.flatMap(passagesOf)];
}

/** Adds the branch to the entry as an item, a group or a note. */
export function addTo(parent: Entry, branch: Branch, inherited: ItemKind): void {
  const { mark, children, row } = branch;
  if (!hasMarks(branch)) {
    parent.notes.push(...passagesOf(branch));
    return;
  }
  const kind = kindOf(branch, inherited);
  const entry = entryOf(branch);
  if (mark && !children.some(hasMarks)) {
    entry.details.push(...children.flatMap(passagesOf).map(({ text }) => text));
    parent.items.push({ ...entry, kind, ...sizeOf(mark, kind, [entry.text, ...entry.details]) });
    return;
  }
  for (const child of children) addTo(entry, child, kind);
  if (mark && kind === "points" && worth(entry.items).eq(0)) {
    // Only deductions or bonuses stand under it, so the points are its own.
    parent.items.push({ ...entry, items: [], kind, size: mark.value }, ...entry.items);
  } else {
    parent.items.push({ ...entry, kind, stated: mark && { row, value: mark.value.abs() } });
  }
}

export function worthOf(branch: Branch): Points {
  const holder = entryOf(branch);
  addTo(holder, branch, "points");
  return worth(holder.items);
}

function kindOf({ mark, text, children }: Branch, inherited: ItemKind): ItemKind {
  if (mark?.value.lt(0) || SAYS_PENALTY.test(text)) return "penalty";
  if (mark?.isBonus || SAYS_BONUS.test(text)) return "bonus";
  return children.length > 0 && inherited === "points" ? kindOfHeading(text) : inherited;
}

function sizeOf(mark: Mark, kind: ItemKind, texts: readonly string[]): Pick<KeyItem, "size" | "each"> {
  const size = mark.value.abs();
  const each = texts.map(costOfEachIn).find(Boolean);
  if (kind !== "penalty") return { size: mark.limit ?? size, each: each?.lt(0) ? each.abs() : undefined };
  const limit = mark.limit ?? texts.map(limitIn).find(Boolean);
  if (each && !each.abs().eq(size)) return { size, each: each.abs() };
  const repeats = mark.repeats || each !== undefined || texts.some((text) => SAYS_EACH.test(text));
  return repeats || limit?.gt(size) ? { size: limit, each: size } : { size };
}
