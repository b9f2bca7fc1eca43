import { test } from "vitest";
import { noBreak } from "../../../src/core/rules/no-break";
import { check } from "../../support/check";

test("finds each break, and not the word in a string or a comment", () => {
  check(
    noBreak,
    `for room in rooms:
    while True:
        «break»
    print("break")  # break
    «break»
`,
  );
});
