import { distance } from "fastest-levenshtein";
import { lookUp } from "../../python/scopes/look-up";
import type { Scope, Variable } from "../../python/scopes/model";

/** Keeps the search linear in a generated file with thousands of names. */
const MOST_CANDIDATES = 300;

/** The variables that code in a scope can read, the nearest first. */
export function visibleVariables(from: Scope): Variable[] {
  const visible: Variable[] = [];
  for (let scope: Scope | undefined = from; scope; scope = scope.parent) {
    for (const variable of scope.variables.values()) {
      if (visible.length === MOST_CANDIDATES) return visible;
      if (lookUp(variable.name, from) === variable) visible.push(variable);
    }
  }
  return visible;
}

/** The name that `typed` differs from only in case and underscores, or else by one slip of the fingers. */
export function intendedName(typed: string, known: readonly string[]): string | undefined {
  const word = plain(typed);
  const others = known.filter((name) => name !== typed).slice(0, 2 * MOST_CANDIDATES);
  return others.find((name) => plain(name) === word) ?? others.find((name) => isSlip(word, plain(name)));
}

function plain(name: string): string {
  return name.toLowerCase().replaceAll("_", "");
}

function isSlip(a: string, b: string): boolean {
  if (Math.max(a.length, b.length) < 4 || Math.abs(a.length - b.length) > 1) return false;
  // `player1` and `player2` are two things.
  if (a.replace(/\d/g, "") === b.replace(/\d/g, "")) return false;
  const edits = distance(a, b);
  return edits === 1 || (edits === 2 && Array.from(a).sort().join() === Array.from(b).sort().join());
}
