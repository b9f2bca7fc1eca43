import { BUILT_INS } from "../../python/built-ins";
import { bareString, isImport } from "../../python/expressions";
import type { PythonFile } from "../../python/file";
import { STANDARD_MODULES } from "../../python/libraries";
import type { Fix } from "../../python/parsed";
import { replaceWith } from "../../python/problem";
import type { Reference, Scope } from "../../python/scopes/model";
import type { SyntaxNode } from "../../python/tree";
import { remembered } from "../../remembered";
import { intendedName, visibleVariables } from "../common/misspelling";
import { HOME_MODULES } from "./known-names";

/** What to do about an undefined name, wherever one scope uses it in one role. */
export interface Advice {
  readonly text: string;
  readonly fix?: (use: SyntaxNode) => Fix;
}

const SUPPLIED = ["True", "False", "None", ...BUILT_INS];
const SUPPLIED_VALUES = SUPPLIED.filter((name) => !/^[a-z]/.test(name));
const OTHER_LANGUAGES = new Map([
  ["null", "None"],
  ["println", "print"],
]);

/** Finds the likeliest cause of each undefined name in a file. `paths` are the submission's files. */
export function adviser(file: PythonFile, paths: readonly string[]): (use: Reference) => Advice {
  const given = new Map<string, Advice>();
  return (use) => {
    const { node, scope } = use;
    const key = `${scope.node.index} ${node.field ?? ""} ${node.text}`;
    const advice = given.get(key) ??
      missingSelf(use) ??
      missingImport(use, file, paths) ??
      otherScope(use, ownersIn(file).get(node.text)) ??
      misspelling(use) ?? { text: "Give it a value before this line, or put it in quotes if it is text." };
    given.set(key, advice);
    return advice;
  };
}

const ownersIn = remembered(
  ({ scopes }: PythonFile) => new Map(scopes.variables.map(({ name, scope }) => [name, scope])),
);

function missingSelf({ node, scope }: Reference): Advice | undefined {
  const owner = scope.kind === "function" && scope.parent?.kind === "class" ? scope.parent : undefined;
  if (owner && node.text === "self") return { text: "Make self the first parameter of this method." };
  if (!owner?.variables.has(node.text) || !scope.variables.has("self")) return undefined;
  const member = `self.${node.text}`;
  return { text: `It belongs to the class, so write ${member}.`, fix: (use) => replaceWith(member, use) };
}

function missingImport({ node }: Reference, file: PythonFile, paths: readonly string[]): Advice | undefined {
  const name = node.text;
  const home = HOME_MODULES.get(name);
  if (home !== undefined && file.scopes.module.variables.get(home)?.bindings[0].imported === home) {
    const member = `${home}.${name}`;
    return {
      text: `It is in the module ${home}, so write ${member}.`,
      fix: (use) => replaceWith(member, use),
    };
  }
  if (home !== undefined) return importAdvice(`from ${home} import ${name}`, file);
  if (node.field !== "object") return undefined;
  const sibling = `${file.path.slice(0, file.path.lastIndexOf("/") + 1)}${name}.py`;
  const isModule = STANDARD_MODULES.has(name) || name === "pygame" || paths.includes(sibling);
  return isModule && sibling !== file.path ? importAdvice(`import ${name}`, file) : undefined;
}

function importAdvice(statement: string, { tree, lines }: PythonFile): Advice {
  const fix = () => {
    const first = tree.root.namedChildren.find(
      (other) => !bareString(other) && other.type !== "future_import_statement",
    );
    const start = lines.start(lines.lineAt(first?.start ?? 0));
    const text = `${statement}\n${first && isImport(first) ? "" : "\n"}`;
    return replaceWith(text, { start, end: start }, `Add ${statement}`);
  };
  return { text: `It needs an import: add "${statement}" at the top of the file.`, fix };
}

function otherScope(use: Reference, owner: Scope | undefined): Advice | undefined {
  const name = owner?.node.child("name")?.text;
  if (!owner || name === undefined) return undefined;
  if (owner.kind === "class") return { text: `It belongs to the class ${name}: reach it through an object.` };
  const text = `The one in ${name}() exists only inside that function: pass it as an argument, or return it.`;
  return misspelling(use) ?? { text };
}

function misspelling({ node, scope }: Reference): Advice | undefined {
  const own = visibleVariables(scope).map(({ name }) => name);
  const isCalled = node.field === "function";
  const supplied = isCalled ? SUPPLIED : SUPPLIED_VALUES;
  const meant = OTHER_LANGUAGES.get(node.text) ?? intendedName(node.text, own.concat(supplied));
  if (meant === undefined) return undefined;
  return { text: `Did you mean ${meant}?`, fix: (use) => replaceWith(meant, use) };
}
