import * as z from "zod";
import { defineRule } from "../rule";

export const alwaysTrueCondition = defineRule({
  id: "always-true-condition",
  title: "Condition that is always true",
  why:
    'Python reads `key == "l" or "L"` as two tests, and the second, `"L"`, is always true. ' +
    'So is `key != "a" or key != "b"`, since no key equals both. Their opposites, which are never true, are reported too. ' +
    '`while True` and a default value, as in `name or "nobody"`, are fine.',
  before: `key = input("Way? ")
if key == "l" or "L":
    print("You go left.")
`,
  after: `key = input("Way? ")
if key == "l" or key == "L":
    print("You go left.")
`,
  options: z.strictObject({}),
  check: () => undefined,
});
