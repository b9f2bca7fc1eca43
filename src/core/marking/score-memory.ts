import { remembered } from "../remembered";
import { itemsOf, type Item, type Rubric } from "../rubric/rubric";
import type { Assessment } from "./assessment";
import type { Evidence, ItemScore } from "./score-types";

const AMOUNTS = new Set(["best", "worst", "each", "levels", "cap"]);

/** All about the items and conditions that one item's score, or the unpriced findings, can take from the others. */
const layoutOf = remembered((rubric: Rubric) =>
  JSON.stringify([itemsOf(rubric), rubric.conditions], (key, value: unknown) =>
    AMOUNTS.has(key) ? undefined : value,
  ),
);
const definitionOf = remembered((item: Item) => JSON.stringify(item));

/**
 * The parts of one student's last score, so that a change of points scores only the items that it touches.
 * It is for one set of files and decisions.
 */
export class ScoreMemory {
  private layout = "";
  private evidence = "";
  private items = new Map<string, { readonly definition: string; readonly score: ItemScore }>();
  private lastUnpriced: Evidence[] | undefined;

  /** Forgets everything unless the rubric differs from the last in its amounts alone. */
  turnTo({ rubric, work }: Assessment): void {
    const scenarios = work.scenarios?.map(({ id, title, hidden, hash, items }) => [
      id,
      title,
      hidden,
      hash,
      items,
    ]);
    const evidence = JSON.stringify([scenarios, [...(work.answers ?? [])]]);
    if (layoutOf(rubric) === this.layout && evidence === this.evidence) return;
    this.layout = layoutOf(rubric);
    this.evidence = evidence;
    this.items = new Map();
    this.lastUnpriced = undefined;
  }

  item(item: Item, work: () => ItemScore): ItemScore {
    const definition = definitionOf(item);
    const earlier = this.items.get(item.id);
    if (earlier?.definition === definition) return earlier.score;
    const score = work();
    this.items.set(item.id, { definition, score });
    return score;
  }

  unpriced(work: () => Evidence[]): Evidence[] {
    return (this.lastUnpriced ??= work());
  }
}
