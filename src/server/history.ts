import type { Edit } from "../core/marking/perform";
import { Refusal } from "../core/refusal";
import { marksPath, type Seat } from "../storage/class-folder";

const MOST_EDITS = 200;

type Direction = "undo" | "redo";

/** The edits made in this window, kept apart for each student: undo never reaches someone who is out of sight. */
export class History {
  private readonly stacks = new Map<string, Record<Direction, Edit[]>>();

  can(direction: Direction, seat: Seat): boolean {
    return (this.stacks.get(marksPath(seat))?.[direction].length ?? 0) > 0;
  }

  record(seat: Seat, edit: Edit): void {
    if (edit.after === edit.before) return;
    const earlier = this.stacks.get(marksPath(seat))?.undo ?? [];
    this.stacks.set(marksPath(seat), { undo: [...earlier.slice(1 - MOST_EDITS), edit], redo: [] });
  }

  /** The edit stays on its stack if taking it back fails. */
  async step(direction: Direction, seat: Seat, takeBack: (edit: Edit) => Promise<Edit>): Promise<void> {
    const stacks = this.stacks.get(marksPath(seat));
    const last = stacks?.[direction].at(-1);
    if (!stacks || !last) throw new Refusal(`There is nothing to ${direction}.`);
    stacks[direction === "undo" ? "redo" : "undo"].push(await takeBack(last));
    stacks[direction].pop();
  }
}
