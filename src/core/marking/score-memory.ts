import { remembered } from "../remembered";
import { itemsOf, type Rubric } from "../rubric/rubric";
import type { Assessment } from "./assessment";

const AMOUNTS = new Set(["best", "worst", "each", "levels", "cap"]);

/** The items and conditions without their amounts: what one part of a score can take from the others. */
const layoutOf = remembered((rubric: Rubric) =>
  JSON.stringify([itemsOf(rubric), rubric.conditions], (key, value: unknown) =>
    AMOUNTS.has(key) ? undefined : value,
  ),
);

/**
 * The parts of one student's last score, so that a change of points works out only those that it touches.
 * It is for one set of files and decisions.
 */
export class ScoreMemory {
  private layout = "";
  private evidence = "";
  private readonly parts = new Map<string, { readonly amounts: string; readonly value: unknown }>();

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
    this.parts.clear();
  }

  /** `amounts` stands for all the amounts that the part depends on. */
  part<Value>(name: string, amounts: string, work: () => Value): Value {
    const earlier = this.parts.get(name);
    if (earlier?.amounts === amounts) return earlier.value as Value;
    const value = work();
    this.parts.set(name, { amounts, value });
    return value;
  }
}
