import { expect, test } from "vitest";
import { unclearName } from "../../../src/core/rules/unclear-name";
import { check } from "../../support/check";

test.each([
  ["too short", "‹p› = ‹ab› = ‹c2› = 1"],
  ["not a word", "‹cnt› = ‹aaa› = ‹asdf› = 1"],
  ["almost anything", "‹data› = ‹tmp3› = ‹my_string› = ‹mylist› = ‹listTwo› = 1"],
  ["repeats its value", "‹FORTY_TWO› = 42\n‹NUM_7› = 7"],
])("says %s of %j", (words, marked) => {
  for (const { message } of check(unclearName, marked)) expect(message).toContain(words);
});

test.each([
  "def ‹f›(‹v›):\n    v = 1\ndef area(‹v›):\n    pass",
  "class Ship:\n    def __init__(self, ‹w›):\n        self.w = w\n        self.‹z› = 0",
  "‹x› = input()",
  "‹i› = input()\n‹e› = 1\n‹f› = 2",
])("reports each variable once, where it is first bound, in %j", (marked) => {
  check(unclearName, marked);
});

test.each([
  "player1 = scoreList = userData = id = ok = msg = _ = n = 1",
  "i = 0\nwhile i < size:\n    i = i + 1",
  "def swap(cards, j):\n    return cards[j]",
  "x, y, z = place\ncx, cy = centre\ndx = 1",
  "r, g, b = colour",
  "f = open(path)",
  "doubled = [v * 2 for v in sorted(pairs, key=lambda p: p[0])]",
  "import turtle as t\nfrom math import e",
  "temp = float(input('Temperature: '))",
  "HALF = 0.5\nPLAYER_ONE = 1\nnumberOne = 5",
  "分 = 1",
])("accepts %j", (source) => {
  check(unclearName, source);
});

test("allow and deny outrank the built-in lists", () => {
  check(unclearName, "wn = ‹result› = ‹n› = 1", { allow: ["wn"], deny: ["result", "n"] });
});
