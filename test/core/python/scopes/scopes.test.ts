import { describe, expect, test } from "vitest";
import { pythonFile } from "../../../../src/core/python/file";
import { instanceAttributes } from "../../../../src/core/python/scopes/attributes";
import { firstChange, isConstant } from "../../../../src/core/python/scopes/constants";
import { qualifiedName } from "../../../../src/core/python/scopes/qualified-name";
import { parser } from "../../../support/parser";

const fileOf = (text) => pythonFile("program.py", { text }, parser.parse(text));

/** The kind of scope that holds the variable meant by the name after `@`. */
function home(marked) {
  const { tree, scopes } = fileOf(marked.replace("@", ""));
  const name = tree.ofType("identifier").find(({ start }) => start === marked.indexOf("@"));
  return scopes.resolve(name)?.scope.kind ?? "none";
}

describe("resolution", () => {
  test.each([
    ["module", "fuel = 1\ndef burn():\n    return @fuel"],
    ["function", "fuel = 1\ndef burn():\n    print(@fuel)\n    fuel = 0"],
    ["module", "def burn():\n    global fuel\n    @fuel = 0"],
    [
      "module",
      "fuel = 1\ndef a():\n    fuel = 2\n    def b():\n        global fuel\n        return lambda: @fuel",
    ],
    ["module", "fuel = 1\nclass Ship:\n    fuel = 2\n    def burn(self):\n        return @fuel"],
    ["class", "fuel = 1\nclass Ship:\n    fuel = 2\n    spare = @fuel"],
    ["module", "fuel = 1\nclass Ship:\n    fuel = @fuel"],
    ["class", "class Ship:\n    tanks = []\n    full = [tank for tank in @tanks]"],
    ["none", "class Ship:\n    tanks = []\n    full = [@tanks for tank in tanks]"],
    ["module", "fuel = 1\ndef burn(fuel=@fuel):\n    pass"],
    ["lambda", "fuel = 1\nburn = lambda fuel: @fuel"],
    ["none", "[tank for tank in []]\nprint(@tank)"],
    ["function", "def burn(tanks):\n    [(last := tank) for tank in tanks]\n    return @last"],
    ["function", "def burn():\n    print(@fuel)\n    del fuel"],
    ["module", "fuel = 1\nprint(f'{1:{@fuel}}')"],
    ["module", "import Kind\nmatch 1:\n    case @Kind.SMALL:\n        pass"],
    ["module", "class Ship:\n    def first[T](self):\n        return @T"],
    ["none", "fuel = 1\nprint(ship.@fuel)"],
    ["none", "fuel = 1\nburn(@fuel=1)"],
  ])("%s: %j", (kind, marked) => {
    expect(home(marked)).toBe(kind);
  });

  test("nonlocal reaches a variable that is bound further down", () => {
    const { scopes } = fileOf(
      "def a():\n    def b():\n        nonlocal fuel\n        fuel += 1\n    fuel = 0",
    );
    const fuel = scopes.variables.filter(({ name }) => name === "fuel");
    expect(fuel.map(({ scope }) => scope)).toEqual([scopes.all[1]]);
    expect(fuel[0].bindings.map(({ kind }) => kind)).toEqual(["augmented", "assignment"]);
  });

  test("lists what the file does not bind, and its star imports", () => {
    const { scopes } = fileOf("from art.shapes import *\nimport os.path\nstar(os.sep, size=len(''))");
    expect(scopes.unresolved.map(({ node }) => node.text)).toEqual(["star", "len"]);
    expect(scopes.starImports).toEqual(["art.shapes"]);
  });
});

test.each([
  ["a = b = 1", "a assignment 1, b assignment 1"],
  ["a, (b, c) = 1, (2, 3)", "a assignment 1, b assignment 2, c assignment 3"],
  ["a, *b = 1, 2", "a assignment, b assignment"],
  ["a: int\nb.c = d[e] = 1", "a annotation"],
  ["for a, [b] in c: pass", "a loop, b loop"],
  ["with open(p) as a, q as (b, c): pass", "a with open(p), b with, c with"],
  ["try: pass\nexcept E as a: pass", "a except"],
  [
    "def a(b, c: int, /, d=1, *e, f: int = 2, **g): pass",
    "a function, b parameter, c parameter, d parameter 1, e parameter, f parameter 2, g parameter",
  ],
  [
    "match p:\n    case [a, *b] | P(k=c) | {1: d, **e} | (Q.R as f) | _: pass",
    "a capture, b capture, c capture, d capture, e capture, f capture",
  ],
  ["import a.z, y as b\nfrom . import c", "a import, b import, c import"],
])("the bindings of %j", (source, expected) => {
  const bindings = fileOf(source).scopes.variables.flatMap((variable) => variable.bindings);
  const shown = bindings.map(({ node, kind, value }) => `${node.text} ${kind} ${value?.text ?? ""}`.trim());
  expect(shown.join(", ")).toBe(expected);
});

test.each([
  ["print()", "print"],
  ["import os.path\nos.path.join()", "os.path.join"],
  ["import os.path as paths\npaths.join()", "os.path.join"],
  ["from math import sqrt as root\nagain = (root)\nagain()", "math.sqrt"],
  ["from .deck import deal\ndeal()", ".deck.deal"],
  ["import builtins\nbuiltins.len()", "len"],
  ["sum = sum([])", "sum"],
  ["def len(): pass\nlen()", undefined],
  ["pick = min\npick = max\npick()", undefined],
  ["def go():\n    a = b\n    b = a\n    a()", undefined],
  ["def go(say=print):\n    say()", undefined],
])("the callee in %j is %s", (source, expected) => {
  const { tree, scopes } = fileOf(source);
  expect(qualifiedName(tree.ofType("call").at(-1).child("function"), scopes)).toBe(expected);
});

test.each([
  [undefined, "CAP = 5"],
  [undefined, "CAP: int\nCAP = 5\nCAP = 5"],
  [undefined, "if a: CAP = 5\nelif b:\n    if c: CAP = 6\n    else: CAP = 7\nelse: CAP = 8"],
  [undefined, "try: CAP = int(a)\nexcept E: CAP = 6"],
  [undefined, "match a:\n    case 1: CAP = 5\n    case _: CAP = 6"],
  [undefined, "def go():\n    if a:\n        CAP = 5\n        return CAP\n    CAP = 6"],
  [undefined, "while a: CAP = 5 * SIZE"],
  [undefined, "CAP = Turtle()\nCAP.clear()"],
  ["rebound", "CAP = 5\nif a: CAP = 6"],
  ["rebound", "if a: CAP = 5\nelse: CAP = 6\nCAP = 7"],
  ["rebound", "def go():\n    global CAP\n    CAP = 6\nCAP = 5"],
  ["rebound", "for CAP in a: pass"],
  ["possible", "if a: CAP = 5\nif b: CAP = 6"],
  ["possible", "while a: CAP = input()"],
  ["mutated", "CAP = [0]\nCAP.sort()"],
  ["mutated", "CAP = load()\nCAP[0][1] += 1"],
  ["mutated", "CAP = [0]\nrandom.shuffle(CAP)"],
])("the change is %s in %j", (kind, source) => {
  const variable = fileOf(source).scopes.variables.find(({ name }) => name === "CAP");
  expect(firstChange(variable)?.kind).toBe(kind);
  expect(isConstant(variable)).toBe(kind === undefined);
});

test("instance attributes are gathered across a class's methods", () => {
  const { scopes } = fileOf(`class Ship:
    def fill(me):
        me.fuel = 1
    def show(self, other):
        print(self.fuel, other.crew)
    @staticmethod
    def weigh(cargo):
        return cargo.mass
`);
  const found = instanceAttributes(scopes).map(({ name, uses }) => [name, uses.map(({ stores }) => stores)]);
  expect(found).toEqual([["fuel", [true, false]]]);
});

test("copes with an expression of 20,000 terms", () => {
  const { scopes } = fileOf(`step = 1\ntotal = ${Array(20_000).fill("step").join(" + ")}`);
  expect(scopes.module.variables.get("step").references).toHaveLength(20_000);
});
