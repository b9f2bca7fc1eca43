import { digest } from "../digest";
import { nameOf, wordsOf } from "./person-names";
import { folded, portableName } from "./portable-names";
import type { RosterEntry, Sender } from "./records";

const LONGEST_PART = 40;

function slugOf(text: string): string {
  return Array.from(wordsOf(text).join("-")).slice(0, LONGEST_PART).join("").replace(/-$/, "");
}

function joined(name: string, id: string): string {
  const parts = new Set([slugOf(name), slugOf(id)].filter(Boolean));
  return portableName([...parts].join("-") || "student");
}

/** It depends on the download alone, so two markers arrive at the same id. */
export function idForSubmitter(source: Sender): string {
  const { lms, userId } = source;
  if (lms !== "folders") return joined(nameOf(source), userId);
  // A command would take a leading dash for an option.
  return portableName(userId) === userId && !/^[-. ]/.test(userId) ? userId : joined(userId, "");
}

export function idForRow({ name, id }: RosterEntry): string {
  return joined(name, id);
}

/** Hands out the id that is wanted, or, if a disk would confuse it with another, that id marked with whose it is. */
export function idGiver(existing: readonly string[]): (wanted: string, whose: string) => string {
  const taken = new Set(existing.map(folded));
  return (wanted, whose) => {
    let id = wanted;
    while (taken.has(folded(id))) id = `${wanted}-${digest(id + whose).slice(0, 4)}`;
    taken.add(folded(id));
    return id;
  };
}
