import { hasSeveralLetters, isUpperCase } from "../../python/names";
import { firstChange, valueBindings } from "../../python/scopes/constants";
import type { Variable } from "../../python/scopes/model";
import { functionOf, type OutsideUse } from "./uses";

interface Verdict {
  readonly certain: boolean;
  readonly message: string;
  readonly wantsCapitals?: boolean;
}

const PASS_IT = "Pass it in as a parameter, and return any new value.";
const MOVE_IT = "Move this code into a function, such as main.";

/** Nothing for a constant. `isFixed`: its own file sets it once, to a value that is known beforehand. */
export function verdictOn(
  variable: Variable,
  outside: readonly OutsideUse[],
  isFixed: boolean,
): Verdict | undefined {
  const { name } = variable;
  const bindings = valueBindings(variable);
  const creator =
    bindings.every(({ scope }) => functionOf(scope)) && bindings[0] && functionOf(bindings[0].scope);
  if (creator) {
    const message = `${creator} makes ${name} a global variable. Return the value instead, and pass it to whatever needs it.`;
    return { certain: !(isFixed && isUpperCase(name)), message };
  }
  const user = userOf(variable, outside);
  const isChangedOutside = outside.some(({ changes }) => changes);
  if (isUpperCase(name)) return capitalsVerdict(variable, user, isChangedOutside);
  if (isFixed && !isChangedOutside) {
    const message = `${name} is a global variable that is set only once. If it is meant as a constant, write its name in capitals.`;
    return { certain: false, message, wantsCapitals: true };
  }
  return user === undefined
    ? {
        certain: false,
        message: `${name} is made outside any function, so it is a global variable. ${MOVE_IT}`,
      }
    : { certain: true, message: `${name} is a global variable, and ${user} uses it. ${PASS_IT}` };
}

function capitalsVerdict(
  variable: Variable,
  user: string | undefined,
  isChangedOutside: boolean,
): Verdict | undefined {
  const { name } = variable;
  const kind = isChangedOutside ? "rebound" : firstChange(variable)?.kind;
  if (kind === undefined) return undefined;
  // A lone capital is more often borrowed from maths than meant as a constant, so it is judged as any variable is.
  const isShared = user !== undefined || hasSeveralLetters(name);
  const what = { rebound: "it changes", possible: "it can change", mutated: "its contents change" }[kind];
  return {
    certain: kind !== "possible" && isShared,
    message: `${name} is written as a constant, but ${what}, so it is a global variable. ${user === undefined ? MOVE_IT : PASS_IT}`,
  };
}

/** A function that reads or changes the variable. */
function userOf({ bindings, references }: Variable, outside: readonly OutsideUse[]): string | undefined {
  const near = [...bindings, ...references].find(({ scope }) => functionOf(scope));
  if (near) return functionOf(near.scope);
  const far = outside.find(({ user }) => user);
  return far?.user === undefined ? undefined : `${far.user} in ${far.path}`;
}
