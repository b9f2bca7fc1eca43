import { expect, test } from "vitest";
import { shadowedBuiltin } from "../../../src/core/rules/shadowed-builtin";
import { check } from "../../support/check";
import { expectFixesKeepBehaviour } from "../../support/run-python";

test.each([
  ["variables and parameters", "«max» = 3\ndef show(«list»):\n    pass\n"],
  ["unfamiliar built-ins", "id = 1\ndir = 'n'\n"],
  ["members", "class Shape:\n    type = 1\n    def print(self):\n        pass\n"],
  ["an import", "from math import *\nfrom gzip import open\n"],
  ["a function that may be the exercise", "def sum(a):\n    pass\n"],
  ["any other function", "def ‹open›(door):\n    pass\n"],
])("%s", (_, marked) => {
  check(shadowedBuiltin, marked);
});

test("fixes keep what the program prints", () => {
  const source = `sum = sum([1, 2])
sum += 4
print(sum)
`;
  expect(expectFixesKeepBehaviour(shadowedBuiltin, source)).toHaveLength(1);
});

test("allows names", () => {
  check(shadowedBuiltin, "sum = 0\n", { allow: ["sum"] });
});

test("warns of the call that will fail", () => {
  const [finding] = check(shadowedBuiltin, "«str» = 'a'\nprint(str(1))\n");
  expect(finding.message).toContain("line 2 will crash");
});
