import { expect, test } from "vitest";
import { noEffect } from "../../../src/core/rules/no-effect";
import { check, fixed } from "../../support/check";

test.each([
  ["a dropped value", "a = 1\n«a + 1»\n«a < 2»\n"],
  ["comments and stubs", "'A note.'\n...\nNone\n"],
  ["a call that a test guards", "ready and print(1)\n"],
  ["a probe", "try:\n    int(text)\nexcept ValueError:\n    pass\n"],
  ["a string method", "word = input()\nword.«upper»()\n"],
  ["other objects' methods", "window.title('Maze')\nworker.join()\nos.replace('a', 'b')\n"],
  ["a property", "class Bag:\n    @property\n    def top(self):\n        print(1)\nBag().top\n"],
  ["a bare quit while no-exit is off", "«quit»\n"],
])("%s", (_, marked) => {
  check(noEffect, marked);
});

test.each([
  ["a = 1\na == 2\n", "a = 1\na = 2\n"],
  ["def go():\n    pass\ngo\n", "def go():\n    pass\ngo()\n"],
  ["a = input()\na.strip()\n", "a = input()\na = a.strip()\n"],
  ["a = input()\nint(a)\n", "a = input()\na = int(a)\n"],
])("fixes %j", (before, after) => {
  expect(fixed(noEffect, before)).toBe(after);
});
