import type { RosterEntry } from "../core/lms/records";
import type { Movement } from "../core/marking/progress";
import type { MarkingState } from "./view";

export type { BankedComment } from "../core/marking/comment-bank";

export interface StudentSummary {
  readonly id: string;
  readonly name: string;
  readonly matched: boolean;
  readonly rosterId?: string;
  readonly section?: string;
  readonly state: MarkingState;
  readonly note?: string;
  readonly total: string | null;
  readonly max: string;
  readonly moved?: Movement;
  readonly late: boolean;
  /** How many items are open, once marking has begun. */
  readonly left?: number;
  readonly folder: string;
  /** The file to show first. */
  readonly mainFile: string | null;
}

export interface ClassView {
  readonly root: string;
  readonly title: string;
  readonly hasRoster: boolean;
  /** A name for the exported grades, of the gradebook's own kind. Null without a gradebook. */
  readonly gradesName: string | null;
  readonly students: readonly StudentSummary[];
}

export type RosterChoice = RosterEntry & {
  readonly likely: boolean;
  readonly inHeader: boolean;
  readonly takenBy?: string;
};

export interface MovedGrade extends Movement {
  readonly student: string;
}

/** What a long piece of work did, in plain text, the same in a terminal and in the editor. */
export interface Account {
  /** One sentence. */
  readonly summary: string;
  /** Parts with nothing in them are left out when shown. */
  readonly parts: readonly {
    readonly title: string;
    readonly lines: readonly string[];
    readonly needsAttention?: boolean;
  }[];
}
