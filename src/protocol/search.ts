import type { BankedComment } from "../core/marking/comment-bank";
import type { MarkingState } from "./view";

const folded = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** True if the text has every word of the query, in any order, letter case and accents aside. */
function matches(text: string, query: string): boolean {
  const searched = folded(text);
  return folded(query)
    .split(/\s+/)
    .every((word) => searched.includes(word));
}

export function searchBank(bank: readonly BankedComment[], query: string): BankedComment[] {
  return bank.filter(({ text }) => matches(text, query));
}

export interface StudentFilter {
  readonly sections?: readonly string[];
  readonly states?: readonly MarkingState[];
  readonly search?: string;
}

interface Listed {
  readonly id: string;
  readonly name: string;
  readonly state: MarkingState;
  readonly section?: string;
  readonly rosterId?: string;
}

/** Work that is not matched yet has no section. It stays in every section's list, so that nobody overlooks it. */
export function passesFilter(
  student: Listed,
  { sections = [], states = [], search = "" }: StudentFilter,
): boolean {
  const { id, name, state, section, rosterId } = student;
  const inSection =
    sections.length === 0 ||
    rosterId === undefined ||
    sections.some((one) => folded(one) === folded(section ?? ""));
  return (
    inSection &&
    (states.length === 0 || states.includes(state)) &&
    matches(`${name} ${id} ${rosterId ?? ""}`, search)
  );
}
