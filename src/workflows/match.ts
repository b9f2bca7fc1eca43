import type { RosterEntry } from "../core/lms/records";
import { Refusal } from "../core/refusal";
import type { Account } from "../protocol/class";
import type { OpenClass } from "./class";

export type RosterChoice = RosterEntry & { likely: boolean; takenBy?: string };

export function rosterChoices(group: OpenClass, student: string): RosterChoice[] {
  throw new Refusal(`Cannot match yet: ${group.root} ${student}`);
}

export function matchStudent(group: OpenClass, student: string, rosterId: string): Promise<Account> {
  throw new Refusal(`Cannot match yet: ${group.root} ${student} ${rosterId}`);
}
