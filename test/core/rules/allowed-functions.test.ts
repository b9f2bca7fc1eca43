import { expect, test } from "vitest";
import { allowedFunctions } from "../../../src/core/rules/allowed-functions";
import { check, findingsOf } from "../../support/check";

const BASICS = { allow: ["print", "input"], methods: ["strip"] };

test.each([
  "print(«max»(input().strip().«split»()))\n",
  "size = len\n«size»([])\nsay = print\nsay()\n",
  "import random as dice\n«dice.randint»(1, 6)\n",
  "from math import *\n«sqrt»(2)\n",
  "from sketchpad import *\n‹circle›(«abs»(-2))\n",
  "import sketchpad\n‹sketchpad.circle›(2)\n",
  "def len(word):\n    return 0\nlen('a')\n",
  "sum = «sum»([1])\n",
  "def apply(action):\n    action()\n    chosen = action\n    chosen()\n",
  "class Pile(list):\n    def __init__(self):\n        super().__init__()\n        list.__init__(self)\n",
  "raise ValueError('no')\n",
  "import queue\nraise queue.Empty()\n",
  "pirnt('a slip is for another rule')\n",
  "str.«upper»('a')\n",
  "class Pile:\n    def pop(self):\n        return 1\ndef take(pile):\n    pile.pop()\nitems = [1]\nitems.‹pop›()\n",
  "class Button:\n    def __init__(self, action):\n        self.action = action\n        self.action()\n",
  "class Tally:\n    def add(self, word):\n        self.count = 0\n        word.«count»('a')\n        self.‹ad›(word)\n",
  "import turtle\ndef draw(pen):\n    pen.«forward»(9)\n",
  "import deck\ndef reset(cards):\n    cards.‹clear›()\n",
  "def max(a b):\n    return a\nmax(1, 2)\n",
])("%j", (program) => {
  check(allowedFunctions, program, BASICS);
});

test.each(["random.randint", "randint", "random.*"])("%s allows the function under every import", (entry) => {
  const options = { allow: [entry] };
  check(allowedFunctions, "import random\nrandom.randint(1, «len»('ab'))\n", options);
  check(allowedFunctions, "from random import randint as roll\nroll(1, 6)\n", options);
  check(allowedFunctions, "from random import *\nrandint(1, «len»('ab'))\n", options);
});

test("a whole module covers the methods of its objects, but not those of strings", () => {
  const program =
    "import turtle\npen = turtle.Turtle()\npen.clear()\ndef go(t):\n    t.left('a'.«upper»())\n";
  check(allowedFunctions, program, { allow: ["turtle.*"] });
});

test("functions and methods can each be left open", () => {
  check(allowedFunctions, "len('a'.upper())\n");
  check(allowedFunctions, "len('a'.«upper»().strip())\n", { methods: ["str.strip"] });
  check(allowedFunctions, "«len»('a'.upper())\n", { allow: [], methods: ["*"] });
});

const TOOLS =
  "from random import choice\nlongest = max\ndef sum(a):\n    return a\nclass Pile:\n    def pop(self):\n        return 1\n";

test.each([
  ["import tools\ntools.sum(tools.Pile().pop())", []],
  ["from tools import sum, Pile\nsum(Pile())", []],
  ["from .tools import *\nsum(Pile())", []],
  ["from tools import *\nchoice(len('a'))", ["random.choice", "len"]],
  ["import tools as t\nt.longest(t.choice('ab'))", ["max", "random.choice"]],
])("follows names into the student's module: %j", (program, subjects) => {
  const findings = findingsOf(allowedFunctions, { "game.py": program, "tools.py": TOOLS }, BASICS);
  expect(findings.map(({ subject }) => subject)).toEqual(subjects);
});

test("ends on files that import a name from each other", () => {
  const files = {
    "a.py": "from b import go\nfrom b import *\ngo(len(''))",
    "b.py": "from a import go\nfrom a import *",
  };
  expect(findingsOf(allowedFunctions, files, BASICS)).toMatchObject([{ subject: "len" }]);
});
