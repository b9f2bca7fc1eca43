import { calledName } from "../../../python/expressions";
import type { PythonFile } from "../../../python/file";

/** Signs of something that a marker might accept in place of a required construct. */
type Sign = (file: PythonFile) => boolean;

export function has(...types: string[]): Sign {
  return ({ tree }) => tree.ofType(...types).length > 0;
}

export function calls(...names: string[]): Sign {
  return ({ tree }) => tree.ofType("call").some((call) => names.includes(calledName(call) ?? ""));
}

export const hasMethods: Sign = ({ scopes }) =>
  scopes.all.some(({ kind, parent }) => kind === "function" && parent?.kind === "class");

/** The inner loop may be a comprehension, or stand in a function that the outer one calls. */
export const hasSeveralLoops: Sign = (file) =>
  has("for_in_clause", "function_definition")(file) &&
  file.tree.ofType("for_statement", "while_statement", "for_in_clause").length > 1;

/** Judged by names alone, so that it sees functions that call each other, and `child.size()` inside `size`. */
export const hasCallCircle: Sign = ({ tree, scopes }) => {
  const callees = new Map<string, Set<string>>();
  const callers = new Map<string, Set<string>>();
  for (const call of tree.ofType("call")) {
    const caller = scopes.scopeOf(call).node.child("name")?.text;
    const callee = calledName(call);
    if (caller === undefined || callee === undefined || callee === "__init__") continue;
    callees.set(caller, (callees.get(caller) ?? new Set<string>()).add(callee));
    callers.set(callee, (callers.get(callee) ?? new Set<string>()).add(caller));
  }
  // Take away the functions that call nothing, until none is left or a circle holds the rest.
  const finished = [...callers.keys()].filter((name) => !callees.has(name));
  for (const name of finished) {
    for (const caller of callers.get(name) ?? []) {
      const left = callees.get(caller);
      if (left?.delete(name) && left.size === 0) finished.push(caller);
    }
  }
  return [...callees.values()].some(({ size }) => size > 0);
};
