import { expect, test } from "vitest";
import { alwaysTrueCondition } from "../../../src/core/rules/always-true-condition";
import { check, fixed } from "../../support/check";

test.each([
  ["a lone value", "if a == 1 or «2» or 3:\n    pass\n"],
  ["a lone value first", "if «'x'» or 'y' in a:\n    pass\n"],
  ["values in brackets", "if a == («'x' or 'y'»):\n    pass\n"],
  ["a chosen value", "b = a or 'none'\nc = a > 1 and 'big' or 'small'\n"],
  ["a switch", "CHEAT = 0\nwhile a > 0 or CHEAT:\n    pass\n"],
  ["ranges that cover or exclude all", "b = a > 0 «or» a < 9\nc = a < 0 «and» a > 9\n"],
  ["sound ranges", "b = a < 0 or a > 9\nc = a > 0 and a < 1\nd = a >= 1 and a <= 1\n"],
  ["calls that may differ", "b = input() != 'x' or input() != 'y'\n"],
  ["a function not called", "def won():\n    pass\nif «won» or «a.isdigit»:\n    pass\n"],
])("%s", (_, marked) => {
  check(alwaysTrueCondition, marked);
});

test.each([
  ["b = a == 'x' or 'y'\n", "b = a == 'x' or a == 'y'\n"],
  ["b = a != 'x' or 'y'\n", "b = a != 'x' and a != 'y'\n"],
  ["b = a != 'x' or a != 'y'\n", "b = a != 'x' and a != 'y'\n"],
])("fixes %j", (before, after) => {
  expect(fixed(alwaysTrueCondition, before)).toBe(after);
});
