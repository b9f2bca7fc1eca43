import * as z from "zod";
import { defineRule } from "./rule";

export const unreachableCode = defineRule({
  id: "unreachable-code",
  title: "Unreachable code",
  why:
    "Python never gets to a statement that follows `return`, `break`, `continue`, `raise`, an exit or an endless loop, " +
    "nor to an `elif` that repeats an earlier test. Only the first such statement of a block is reported.",
  before: `def double(number):
    return number * 2
    print("Doubled.")

print(double(4))
`,
  after: `def double(number):
    print("Doubled.")
    return number * 2

print(double(4))
`,
  options: z.strictObject({}),
  check: () => undefined,
});
