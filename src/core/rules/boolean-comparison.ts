import * as z from "zod";
import { defineRule } from "./rule";

export const booleanComparison = defineRule({
  id: "boolean-comparison",
  title: "Comparison with True or False",
  why:
    "A Boolean value is a condition already, so `if found == True:` says no more than `if found:`. " +
    "Where the value is seen to hold other things too, such as `None` or a number, the two differ and nothing is reported.",
  before: `found = input("Word? ") == "key"
if found == True:
    print("You have it.")
`,
  after: `found = input("Word? ") == "key"
if found:
    print("You have it.")
`,
  options: z.strictObject({}),
  check: () => undefined,
});
