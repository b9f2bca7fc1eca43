import { expect, test } from "vitest";
import { undefinedName } from "../../../src/core/rules/undefined-name";
import { check, fixed } from "../../support/check";

test.each([
  ["a name bound nowhere", "print(«tally», __file__, ValueError)\n"],
  ["another function's variable", "def ask():\n    age = 3\nprint(«age»)\n"],
  ["a use above the definition", "«greet»()\ndef greet():\n    later()\ndef later():\n    pass\n"],
  ["a loop's condition before the first value", "while «reply» != 'q':\n    reply = input()\n"],
  [
    "a value from an earlier round",
    "for turn in range(3):\n    if turn:\n        print(last)\n    last = turn\n",
  ],
  ["a change without global", "hits = 0\ndef hit():\n    «hits» += 1\n"],
  ["a name made with global", "def start():\n    global hits\n    hits = 0\nstart()\nhits += 1\n"],
  ["a star import", "from turtle import *\nforward(5)\n"],
  ["a caught NameError", "try:\n    text = unicode\nexcept NameError:\n    text = str\n"],
  ["a name on a broken line", "size = (3 +* 4)\nprint(size)\n"],
  ["a file that runs exec", "exec('size = 3')\nprint(‹size›)\n"],
])("%s", (_, marked) => {
  check(undefinedName, marked);
});

test.each([
  ["topScore = 1\nprint(topscore)\n", "topScore = 1\nprint(topScore)\n"],
  ["pirnt(1)\n", "print(1)\n"],
  ["done = true\n", "done = True\n"],
  ['"""Dice."""\nrandom.seed()\n', '"""Dice."""\nimport random\n\nrandom.seed()\n'],
  ["import math\nprint(sqrt(2))\n", "import math\nprint(math.sqrt(2))\n"],
])("fixes %j", (before, after) => {
  expect(fixed(undefinedName, before)).toBe(after);
});

test("allows what the course supplies", () => {
  check(undefinedName, "move()\n«turn»()\n", { allow: ["move"] });
});

test("names the Python 3 form of an old built-in", () => {
  const [finding] = check(undefinedName, "print(«unichr»(65))\n");
  expect(finding.message).toContain("use chr");
});
