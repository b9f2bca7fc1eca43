import { test } from "vitest";
import { longTask } from "../../../src/core/rules/long-task";
import { check } from "../../support/check";

const program = (name, action) =>
  `def ${name}():\n    key = input()\n${`    if key:\n        ${action}\n`.repeat(10)}    print(key)\n`;

test("finds input, computing and output in one function", () => {
  check(longTask, program("‹play›", "score += 1"));
});

test("accepts a menu that hands its work on", () => {
  check(longTask, program("play", "move()"));
});

const steps = (count, branch) => `    print(a)\n`.repeat(count) + branch;
const choice = "    if a:\n        b = a + 1\n    else:\n        del c[a]\n";

test("counts an else that computes as a branch", () => {
  check(longTask, `def ‹turn›():\n    a = input()\n${steps(2, choice.repeat(3))}`);
  check(longTask, `def turn():\n    a = input()\n${steps(6, choice.repeat(2))}`);
});

test("sees input that is read in a condition", () => {
  check(longTask, `def ‹turn›(a):\n    if input():\n        return\n${steps(2, choice.repeat(3))}`);
});

test("accepts a function that reads no input", () => {
  check(longTask, `def turn(a):\n${steps(9, choice.repeat(3))}`);
});

test("gathering answers is not computing, and a built-in's sum is", () => {
  check(longTask, program("play", "keys.append(int(key))"));
  check(longTask, program("‹play›", "keys.append(key * 2)"));
  check(longTask, program("‹play›", "best = max(best, key)"));
});
