import { BUILT_IN_FUNCTIONS, BUILT_IN_METHODS } from "../../python/built-ins";
import { mayDefine } from "../../python/damage";
import { isKnownLibrary } from "../../python/libraries";
import { memberOf } from "../../python/modules";
import type { Origin } from "../../python/origins";
import type { SyntaxNode } from "../../python/tree";
import { listed } from "../../text/wording";
import { useFault } from "../common/faults";
import type { Report } from "../rule";
import { adviceFrom, allowsFunction, allowsMethod, endsWithName, type Context } from "./allowance";

type Unbound = Extract<Origin, { kind: "unbound" }>;

interface Breach {
  readonly name: string;
  /** Why the function may be the student's own after all. */
  readonly doubt?: string;
}

export function functionBreach(callee: SyntaxNode, origin: Origin, context: Context): Report | undefined {
  if (
    origin.kind === "own" ||
    allowsFunction(context.options, origin.name) ||
    isPlumbing(callee, origin.name, context)
  )
    return undefined;
  const breach =
    origin.kind === "library" ? libraryBreach(origin.name, context) : unboundBreach(origin, context);
  if (!breach) return undefined;
  const { name, doubt } = breach;
  const isAlias = callee.type === "identifier" && !endsWithName(name, callee.text);
  const opening = isAlias ? `${callee.text} is another name for ${name}(), which` : `${name}()`;
  return {
    at: callee,
    confidence: doubt === undefined ? "certain" : "suggested",
    subject: name,
    fault: useFault(callee),
    message: `${opening} is not one of the functions allowed in this assignment. ${doubt ?? adviceFrom(context.options.allow)}`,
  };
}

/** Raising an exception and calling on a base class are syntax more than ready-made logic. */
function isPlumbing(callee: SyntaxNode, name: string, { file }: Context): boolean {
  if (name === "super") return file.scopes.scopeOf(callee).node.ancestor("class_definition") !== undefined;
  return callee.parent?.parent?.type === "raise_statement" || name.endsWith(".__init__");
}

function libraryBreach(name: string, { options }: Context): Breach | undefined {
  const [module = "", ...members] = name.split(".");
  // `sys.stdin.read` is as much a method of a file as a function of a module.
  const last = members.at(-1) ?? "";
  if (members.length > 1 && BUILT_IN_METHODS.has(last) && allowsMethod(options, last)) return undefined;
  if (isKnownLibrary(name)) return { name };
  return { name, doubt: `If ${module} is a file of your own, hand it in too.` };
}

function unboundBreach({ name, starModules }: Unbound, { file, options }: Context): Breach | undefined {
  const isBuiltIn = BUILT_IN_FUNCTIONS.has(name);
  const candidates = starModules.map((module) => memberOf(module, name));
  // `random.*` does not make `len` one of that module's functions, but `math` does bring its own `pow`.
  const isAllowed = (dotted: string) =>
    isBuiltIn && dotted !== "math.pow" ? options.allow.includes(dotted) : allowsFunction(options, dotted);
  if (candidates.some(isAllowed)) return undefined;
  // Anything else is an exception or an undefined name.
  if (!isBuiltIn && (candidates.length === 0 || /(Error|Exception)$/.test(name))) return undefined;
  if (mayDefine(file, name)) return undefined;
  if (isBuiltIn) return { name };

  const unknown = starModules.filter((module) => !isKnownLibrary(module));
  if (unknown.length > 0)
    return {
      name,
      doubt: `It may come from ${listed(unknown, "or")}, which is not among your files and could not be checked.`,
    };
  return { name: candidates.length === 1 ? (candidates[0] ?? name) : name };
}
