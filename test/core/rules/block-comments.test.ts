import { test } from "vitest";
import { blockComments } from "../../../src/core/rules/block-comments";
import { check } from "../../support/check";

test.each([
  "# Rolls one die.\ndef roll():\n    return 4\n",
  'def roll():\n    """Rolls one die."""\n    return 4\n',
  "# Author: Ines Parrow\ndef ‹roll›():\n    return 4\n",
  "a = 1\n# ------\ndef ‹roll›():\n    # print(a)\n    # b = a + 1\n    return 4\n",
  "def later():\n    pass\n",
  `‹while› a:\n${"    b()\n".repeat(15)}`,
  `‹b›()\n${"b()\n".repeat(15)}`,
])("%j", (program) => {
  check(blockComments, program);
});

test("starter code counts only when included, and then its own comments do not", () => {
  const starter = "# Rolls one die.\ndef roll():\n    return 4\ndef toss():\n    return 1\n";
  check(blockComments, starter, {}, starter);
  const marked = starter.replace("roll(", "‹roll›(").replace("return 1", "return 1  # Always heads");
  check(blockComments, marked, { includeStarter: true }, starter);
});
