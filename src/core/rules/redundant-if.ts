import * as z from "zod";
import { defineRule } from "./rule";

export const redundantIf = defineRule({
  id: "redundant-if",
  title: "Needless if",
  why:
    "An `if` that only chooses between `True` and `False` repeats what its condition already says. " +
    "Return or assign the condition itself. The last of several tests that each return an answer is not reported.",
  before: `def is_even(number):
    if number % 2 == 0:
        return True
    else:
        return False

print(is_even(6))
`,
  after: `def is_even(number):
    return number % 2 == 0

print(is_even(6))
`,
  options: z.strictObject({}),
  check: () => undefined,
});
