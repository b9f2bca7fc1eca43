import { describe, expect, test } from "vitest";
import { bannedSyntax } from "../../../src/core/rules/banned-syntax";
import { requiredSyntax } from "../../../src/core/rules/required-syntax";
import { check, findingsOf } from "../../support/check";

const EXAMPLES = {
  branch: "«if» a:\n    b\nelif c:\n    d\n",
  elif: "if a:\n    b\n«elif» c:\n    d\n",
  else: "if a:\n    b\n«else»:\n    d\nwhile a:\n    b\nelse:\n    c\n",
  match: "match = 1\n«match» a:\n    case 1:\n        b\n",
  "conditional-expression": "a = b «if» c else d\n",
  "boolean-operator": "a = b «or» not c\n",
  "chained-comparison": "a < b «<=» c\na < b\n",
  membership: "for a in b:\n    a «not in» c\n",
  loop: "«for» a in b:\n    «while» c:\n        d\n",
  for: "«for» a in b:\n    c\n",
  while: "«while» a:\n    c\n",
  "while-true":
    "«while» (True):\n    «while» 1 == 1:\n        «while» 1:\n            a\nwhile a == True:\n    b\nwhile 0:\n    b\n",
  "nested-loop": "for a in b:\n    «while» c:\n        d\n    def e():\n        for f in g:\n            h\n",
  "loop-else": "for a in b:\n    c\n«else»:\n    d\n",
  break: "while a:\n    «break»\n",
  continue: "while a:\n    «continue»  # continue\n",
  pass: "«pass»\nthis line is broken\n",
  function: "«def» a():\n    b\nclass C:\n    def d(self):\n        e\n",
  "nested-function": "def a():\n    «def» b():\n        c\n",
  return: "def a():\n    «return» 1\n",
  "early-return":
    "def a():\n    if b:\n        «return» 1\n    if c:\n        return 2\n    else:\n        return 3\n",
  recursion: "def a():\n    «a»()\na()\nclass B:\n    def c(self):\n        self.«c»()\n        self.d.c()\n",
  "default-parameter": "def a(b«=»1):\n    c(d=2)\n",
  lambda: "a = «lambda»: 1\n",
  decorator: "«@»a\ndef b():\n    c @ d\n",
  yield: "def a():\n    «yield» 1\n",
  global: "def a():\n    «global» b\n",
  nonlocal: "def a(b):\n    def c():\n        «nonlocal» b\n",
  "type-hint": "def a(b: «list[int]») -> «str»:\n    c\n",
  class: "«class» A:\n    b\n",
  method: "class A:\n    «def» b(self):\n        c\n",
  inheritance: "class A(object):\n    b\nclass C(«A»):\n    d\n",
  list: "a = «[»b[0]]\n«list»(a)\n",
  tuple: "a = «(»1, 2)\n'%d %d' % (1, 2)\ntry:\n    (a)\nexcept (B, C) as d:\n    e\n",
  dictionary: "a = «{»}\n«dict»()\n",
  set: "a = «{»1}\nb = {}\n",
  slice: "a[1«:»]\n",
  comprehension: "[a «for» a in b]\nsum(a «for» a in b)\n",
  "f-string": "«f'»{a}' + 'f'\n",
  "augmented-assignment": "a «+=» 1\n",
  unpacking: "a«,» b = c\n(d) = e\n",
  walrus: "print(a «:=» 1)\n",
  del: "«del» a\n",
  try: "«try»:\n    a\nfinally:\n    b\n",
  "bare-except": "try:\n    a\nexcept B:\n    c\n«except»:\n    d\n",
  raise: "«raise» A\n",
  assert: "«assert» a\n",
  with: "«with» a as b:\n    c\nbroken header here:\n    d\n",
  import: "«import» a\n«from» b import c\n",
  "star-import": "from a import «*»\n",
};

const required = (sources, construct, starter?) =>
  findingsOf(requiredSyntax, sources, { constructs: [construct] }, starter);

test("every construct has an example, and is named in the option's description", () => {
  const { description } = bannedSyntax.options.shape.constructs;
  expect([...description.matchAll(/`(.+?)`/g)].map(([, name]) => name)).toEqual(Object.keys(EXAMPLES));
});

describe.each(Object.entries(EXAMPLES))("%s", (construct, marked) => {
  test("can be banned", () => {
    expect(check(bannedSyntax, marked, { constructs: [construct] })[0].subject).toBe(construct);
  });

  test("can be required", () => {
    expect(required(marked.replace(/[«»]/g, ""), construct)).toEqual([]);
    expect(required("print(1)\n", construct)).toMatchObject([
      { line: 1, subject: construct, confidence: "certain" },
    ]);
  });
});

test("any file can meet a requirement, but starter code cannot", () => {
  const loop = "while input():\n    print()\n";
  expect(required({ "a.py": "print()\n", "b.py": loop }, "loop")).toEqual([]);
  expect(required(`${loop}print(2)\n`, "loop", loop)[0].message).toContain("only the starter code");
});

test.each([
  ["for", "print([a for a in 'bc'])\n"],
  ["loop", "whle a > 1\n"],
  ["function", "class A:\n    def b(self):\n        c\n"],
  ["list", "words = input().split()\n"],
  ["recursion", "def odd(n):\n    return even(n - 1)\ndef even(n):\n    return n == 0 or odd(n - 1)\n"],
])("the marker decides whether %s is in %j", (construct, program) => {
  expect(required(program, construct)).toMatchObject([{ confidence: "suggested" }]);
});

test("functions that call one another in a line are not recursion", () => {
  expect(required("def a():\n    b()\ndef b():\n    print()\n", "recursion")).toMatchObject([
    { confidence: "certain" },
  ]);
});

test("a comprehension is a loop where one is required", () => {
  expect(required("print([a for a in 'bc'])\n", "loop")).toEqual([]);
});
