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
