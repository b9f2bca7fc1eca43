import { sum, ZERO, type Points } from "../points";
import type { ItemKind } from "../rubric/rubric";

/** Words from the key, and the row that they stand in, from 1. */
export interface Passage {
  readonly row: number;
  readonly text: string;
}

export interface Entry extends Passage {
  /** What the row says beside its title. */
  readonly details: string[];
  /** Rows at this place that carry no marks. */
  readonly notes: Passage[];
  readonly items: KeyItem[];
  /** The sum that the key gives for the items. */
  stated?: { readonly row: number; readonly value: Points };
}

/** A group if it has items. */
export interface KeyItem extends Entry {
  readonly kind: ItemKind;
  /** Absent for a group, and for a penalty "each" with no limit. */
  readonly size?: Points;
  readonly each?: Points;
}

export interface KeySection extends Entry {
  readonly kind: ItemKind;
}

/** A marking key as its author laid it out, before any of its wording is interpreted. */
export interface Key {
  readonly title?: string;
  readonly notes: Passage[];
  readonly sections: KeySection[];
  stated?: Entry["stated"];
}

export function worth(items: readonly KeyItem[], kind: ItemKind = "points"): Points {
  return sum(
    items.map((item) => worth(item.items, kind).plus(item.kind === kind ? (item.size ?? ZERO) : ZERO)),
  );
}
