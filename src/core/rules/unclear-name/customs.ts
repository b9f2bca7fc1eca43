import { calledName } from "../../python/expressions";
import type { PythonFile } from "../../python/file";
import { wordsOf } from "../../python/names";
import type { Binding, Variable } from "../../python/scopes/model";
import { remembered } from "../../remembered";
import type { ChosenName } from "../common/chosen-names";

const FILE_METHODS = new Set(["read", "readline", "readlines", "write", "writelines", "close"]);
/** Letters that explain one another: a colour, and the marks of noughts and crosses. */
const KNOWN_SETS = [
  ["r", "g", "b"],
  ["x", "o"],
];
/** The same, but only side by side in one scope: a width and height, and a row and column. */
const PARTNERS = new Map([
  ["w", "h"],
  ["h", "w"],
  ["r", "c"],
  ["c", "r"],
]);
const DISCRIMINANT = /\b4(?:\.0)? ?\* ?\(?a ?\* ?c\b/i;
/** Names that are plain in a file on the right subject. */
const SUBJECTS = new Map([
  ["temp", /temperature|celsius|fahrenheit/i],
  ["t", /\bturtle\b/i],
  ["r", /radius|circle|circumference|sphere/i],
  ["a", DISCRIMINANT],
  ["b", DISCRIMINANT],
  ["c", DISCRIMINANT],
]);
/** An axis with at most one letter beside it: `x`, `dx`, `cy`, `x1`, `ys`. */
const COORDINATE = /^([a-z]?)([xyz])([a-z]?)$/;

/** Gives a test for names that look unclear but that programmers expect in that role. */
export function customaryNames(file: PythonFile): (chosen: ChosenName) => boolean {
  // A variable that is spelled just so saves a look at every name in the file.
  const uses = (stem: string) => variableNames(file).has(stem) || shortStems(file).has(stem);
  const onSubject = new Map<string, boolean>();
  const suitsSubject = (stem: string) => {
    const suits = onSubject.get(stem) ?? SUBJECTS.get(stem)?.test(file.text) ?? false;
    onSubject.set(stem, suits);
    return suits;
  };

  return ({ name, role, variable }) => {
    if (role === "function" || role === "class") return false;
    if (name.toLowerCase() === "n" || (variable && hasCustomaryRole(variable))) return true;
    // The loop or `except` that would excuse the name may be on a line that did not parse.
    if (/^[ijkfe]$/.test(name) && file.unparsedNames.has(name)) return true;
    const stem = stemOf(name);
    if (suitsSubject(stem) || isCoordinate(name, stem, uses)) return true;
    return KNOWN_SETS.some((set) => set.includes(stem) && set.every(uses));
  };
}

/** Only stems of up to three letters are ever asked about. */
const shortStems = remembered(({ tree, unparsedNames }: PythonFile): ReadonlySet<string> => {
  const names = new Set(unparsedNames);
  for (const { text } of tree.ofType("identifier")) if (!/[a-z]{4}/i.test(text)) names.add(text);
  return new Set([...names].map(stemOf));
});

const variableNames = remembered(
  ({ scopes }: PythonFile) => new Set(scopes.variables.map(({ name }) => name)),
);

function stemOf(name: string): string {
  return wordsOf(name).join("").replace(/\d/g, "");
}

/** A lone `x` is a placeholder; beside a `y` it is a coordinate. */
function isCoordinate(name: string, stem: string, uses: (stem: string) => boolean): boolean {
  if (/^(d[xyz]|[xy]\d)$/.test(name)) return true;
  const [, before = "", axis, after = ""] = COORDINATE.exec(stem) ?? [];
  return !!axis && ["x", "y"].every((partner) => uses(before + partner + after));
}

function hasCustomaryRole(variable: Variable): boolean {
  const { name, scope, bindings } = variable;
  // The whole life of such a name is in view on one line.
  if (scope.kind === "lambda" || scope.kind === "comprehension") return name.length === 1;
  if (/^[kv]\d?$/.test(name) && loopsOver(variable, "items")) return true;
  if (/^[rc]$/.test(name) && loopsOver(variable, "range")) return true;
  if (/^te?mp$/.test(name)) return bindings.every(startsSwap);
  if (/^it\d?$/.test(name)) return bindings.some(({ value }) => value && calledName(value) === "iter");
  if (["i", "j", "k"].includes(name)) return isIndex(variable);
  if (/^[pq]\d?$/.test(name)) return isPoint(variable);
  if (PARTNERS.has(name)) return isHalfOfPair(variable);
  if (/^(f\d?|f[dhp])$/.test(name)) return isFile(variable);
  return ["e", "ex"].includes(name) && bindings.some(({ kind }) => kind === "except");
}

function isIndex({ name, bindings, references }: Variable): boolean {
  const steps = bindings.some(
    ({ kind, value }) =>
      kind === "loop" ||
      kind === "augmented" ||
      (value?.type === "binary_operator" && value.child("left")?.text === name),
  );
  return steps || references.some(({ node }) => node.field === "subscript" || node.parent?.type === "slice");
}

function loopsOver({ bindings }: Variable, called: string): boolean {
  return bindings.some(({ kind, site }) => {
    const source = kind === "loop" ? site.child("right") : undefined;
    return !!source && calledName(source) === called;
  });
}

/** `temp = left`, and then `left = ...` on the next line. */
function startsSwap({ site, value }: Binding): boolean {
  const next = site.tree.nodes[site.after]?.children[0];
  return !!value && next?.type === "assignment" && next.child("left")?.text === value.text;
}

function isHalfOfPair(variable: Variable): boolean {
  const partner = variable.scope.variables.get(PARTNERS.get(variable.name) ?? "");
  if (!partner) return false;
  // `r` and `c` could as well be a radius and a circumference.
  return /[wh]/.test(variable.name) || [variable, partner].every(isIndex);
}

function isPoint({ references }: Variable): boolean {
  return references.some(({ node }) => /^(get_?)?[xy]$/i.test(node.parent?.child("attribute")?.text ?? ""));
}

function isFile({ bindings, references }: Variable): boolean {
  return (
    bindings.some(({ kind, value }) => kind === "with" || (value && calledName(value) === "open")) ||
    references.some(({ node }) => FILE_METHODS.has(node.parent?.child("attribute")?.text ?? ""))
  );
}
