import { BUILT_IN_METHODS } from "../../python/built-ins";
import { calledName, isLiteral, withoutParentheses } from "../../python/expressions";
import type { PythonFile, PythonSubmission } from "../../python/file";
import { isKnownLibrary } from "../../python/libraries";
import { importsOf, ownModule, programFiles } from "../../python/modules";
import { originOf } from "../../python/origins";
import { isStoredTo } from "../../python/scopes/mutations";
import type { SyntaxNode } from "../../python/tree";
import { remembered } from "../../remembered";
import { OPENING_CAPITAL } from "../../text/unicode-pattern";
import { useFault } from "../common/faults";
import type { Report } from "../rule";
import { adviceFrom, allowsFunction, allowsMethod, type Allowance, type Context } from "./allowance";

const MAKERS = new Set(["input", "str", "list", "dict", "set", "open", "sorted"]);

/** Gives the finding, if any, on the `object.name` that a call calls. */
export function methodJudge(context: Context): (callee: SyntaxNode) => Report | undefined {
  const { file, submission, options } = context;
  const outside = importsOf(file).filter(({ dotted }) => !ownModule(dotted, file, submission));
  const libraries = [...new Set(outside.map(({ moduleName }) => moduleName))];
  const lacksNoFile = libraries.every(isKnownLibrary);
  const named = libraries.filter((library) => options.allow.some((entry) => entry.startsWith(`${library}.`)));

  return (callee) => {
    const at = callee.child("attribute");
    const receiver = callee.child("object");
    if (!at || !receiver || at.text === "__init__" || allowsMethod(options, at.text)) return undefined;
    const name = at.text;
    const value = valueOf(receiver, file);
    const libraryClass = classOf(value, context);
    const isBuiltIn = BUILT_IN_METHODS.has(name);
    const sources = libraryClass === undefined ? (isBuiltIn ? [] : named) : [libraryClass];
    if (!isBuiltIn && options.allow.includes(name)) return undefined;
    if (sources.some((source) => comesWith(source, name, options))) return undefined;

    const isReadyMade = libraryClass !== undefined || (isBuiltIn && isBuiltInValue(value, file));
    const own = ownMembers(submission);
    if (own.has(name) && !isReadyMade) return undefined;
    // An unknown name may be a slip for one of the student's methods, or belong to a file that is missing.
    const hasNoOtherSource = lacksNoFile && (isBuiltIn || (own.size === 0 && libraries.length > 0));
    const verb = isReadyMade || hasNoOtherSource ? "is" : "is not defined in your files, and is";
    return {
      at,
      confidence: !own.has(name) && (isReadyMade || hasNoOtherSource) ? "certain" : "suggested",
      subject: name,
      fault: useFault(callee),
      message: `.${name}() ${verb} not one of the methods allowed in this assignment. ${adviceFrom(options.methods)}`,
    };
  };
}

/** `turtle.*` covers what a Turtle can do, wherever it has been passed. */
function comesWith(source: string, method: string, options: Allowance): boolean {
  const [module = ""] = source.split(".");
  return (
    !options.allow.includes("*") &&
    [source, module].some((one) => allowsFunction(options, `${one}.${method}`))
  );
}

/** What a variable was first given, or the expression itself. */
function valueOf(receiver: SyntaxNode, { scopes }: PythonFile): SyntaxNode {
  const node = withoutParentheses(receiver);
  const binding = scopes.resolve(node)?.bindings[0];
  return (binding?.kind === "parameter" ? undefined : binding?.value) ?? node;
}

function isBuiltInValue(value: SyntaxNode, { scopes }: PythonFile): boolean {
  if (value.type !== "call")
    return value.type === "list" || value.type === "string" || (value.type !== "none" && isLiteral(value));
  const callee = value.child("function");
  const name = calledName(value) ?? "";
  return callee?.type === "identifier" ? MAKERS.has(name) && !scopes.resolve(callee) : name === "split";
}

/** `turtle.Turtle`, for a call that makes one. */
function classOf(value: SyntaxNode, { file, submission }: Context): string | undefined {
  const callee = OPENING_CAPITAL.test(calledName(value) ?? "") ? value.child("function") : undefined;
  const origin = callee && originOf(callee, file, submission);
  return origin?.kind === "library" && isKnownLibrary(origin.name) ? origin.name : undefined;
}

/** Every name that an object of the student's may have: methods, and attributes that could hold a function. */
const ownMembers = remembered(
  (submission: PythonSubmission): ReadonlySet<string> => new Set(programFiles(submission).flatMap(membersIn)),
);

function membersIn({ tree, problems }: PythonFile): string[] {
  // Where a class's header did not parse, its methods look like functions.
  const defined = tree
    .ofType("function_definition", "class_definition", "assignment")
    .filter(({ parent }) => parent?.type !== "assignment")
    .filter((node) => isInClass(node) || (problems.length > 0 && node.type === "function_definition"))
    .map((node) => node.child("name") ?? node.child("left"));
  const stored = tree
    .ofType("attribute")
    .filter((node) => isStoredTo(node) && mayHoldFunction(node))
    .map((node) => node.child("attribute"));
  return [...defined, ...stored].flatMap((name) => name?.text ?? []);
}

function isInClass(node: SyntaxNode): boolean {
  return node.ancestor("class_definition", "function_definition")?.type === "class_definition";
}

/** `self.count = 0` does not make `word.count()` the student's own. */
function mayHoldFunction({ parent }: SyntaxNode): boolean {
  const value = parent?.child("right");
  return parent?.type !== "augmented_assignment" && (!value || value.type === "none" || !isLiteral(value));
}
