import { kindOf, sameValue, type Decisions, type Entry, type Rival } from "./decisions";

/** These follow from the other decisions, so the later one wins: a Done that no longer fits shows as stale. */
const DERIVED = new Set(["done", "reviewed"]);

/** Both markers' decisions. Where each decided one thing differently, unaware of the other, both are kept as rivals. */
export function mergeDecisions(ours: Decisions, theirs: Decisions): Decisions {
  const merged: Record<string, Entry> = {};
  for (const [key, their] of Object.entries(theirs)) {
    const our = ours[key];
    const entry = our ? mergeEntries(our, their, DERIVED.has(kindOf(key))) : their;
    if (!sameValue(entry, our)) merged[key] = entry;
  }
  return Object.keys(merged).length === 0 ? ours : { ...ours, ...merged };
}

export function versionsOf({ rivals = [], ...entry }: Entry): Rival[] {
  return [entry, ...rivals];
}

function mergeEntries(our: Entry, their: Entry, derived: boolean): Entry {
  if (sameValue(our, their)) return our;
  const all = [...versionsOf(our), ...versionsOf(their)];
  const replaced = new Set(all.flatMap(({ replaces = [] }) => replaces));
  // Two edits can share a millisecond, and an entry does not replace itself.
  const standing = all
    .filter(
      (one) =>
        !all.some(
          (other) =>
            other.replaces?.includes(one.at) &&
            (other.at !== one.at || other.replaces.length > (one.replaces?.length ?? 0)),
        ),
    )
    .sort((a, b) => b.at.localeCompare(a.at) || a.by.localeCompare(b.by));
  const [latest = our, ...others] = standing;
  const distinct = others.filter(
    (one, index) => !standing.slice(0, index + 1).some(({ value }) => sameValue(value, one.value)),
  );
  const rivals = derived ? [] : distinct;
  for (const one of others) if (!rivals.includes(one) && one.at !== latest.at) replaced.add(one.at);
  const replaces = replaced.size > 0 ? { replaces: [...replaced].sort() } : {};
  return { ...latest, ...replaces, ...(rivals.length > 0 && { rivals }) };
}
