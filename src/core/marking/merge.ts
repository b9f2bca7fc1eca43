import { decisionOn, kindOf, sameValue, type Decisions, type Entry, type Rival } from "./decisions";

/** These follow from the code and the other decisions, so the later one wins: a Done that no longer fits shows as stale. */
const DERIVED = new Set(["done", "reviewed", "run"]);

/** Both markers' decisions. Where each decided one thing differently, unaware of the other, both are kept as rivals. */
export function mergeDecisions(ours: Decisions, theirs: Decisions): Decisions {
  const objecting = withObjection(ours, theirs);
  const merged: Record<string, Entry> = {};
  for (const [key, their] of Object.entries(withObjection(theirs, ours))) {
    const our = objecting[key];
    const entry = our ? mergeEntries(our, their, DERIVED.has(kindOf(key))) : their;
    if (!sameValue(entry, ours[key])) merged[key] = entry;
  }
  return Object.keys(merged).length === 0 ? ours : { ...ours, ...merged };
}

/** A marker who finished a mark, unaware of the other's zero or excuse, has decided against it. */
function withObjection(side: Decisions, other: Decisions): Decisions {
  const done = decisionOn(side, "done");
  if (!done || side.outcome || !decisionOn(other, "outcome") || other.done?.replaces?.includes(done.at))
    return side;
  return { ...side, outcome: { value: null, by: done.by, at: done.at, submission: done.submission } };
}

export function versionsOf({ rivals = [], ...entry }: Entry): Rival[] {
  return [entry, ...rivals];
}

function mergeEntries(our: Entry, their: Entry, derived: boolean): Entry {
  if (sameValue(our, their)) return our;
  const all = [...versionsOf(our), ...versionsOf(their)];
  const replaced = new Set(all.flatMap(({ replaces = [] }) => replaces));
  const standing = all
    .filter(({ at }) => !replaced.has(at))
    .sort((a, b) => b.at.localeCompare(a.at) || a.by.localeCompare(b.by));
  const distinct = standing.filter(
    (one, index) => index === standing.findIndex(({ value }) => sameValue(value, one.value)),
  );
  const [latest = our, ...rivals] = derived ? distinct.slice(0, 1) : distinct;

  for (const { at } of standing) if (![latest, ...rivals].some((kept) => kept.at === at)) replaced.add(at);
  return {
    ...latest,
    ...(replaced.size > 0 && { replaces: [...replaced].sort() }),
    ...(rivals.length > 0 && { rivals }),
  };
}
