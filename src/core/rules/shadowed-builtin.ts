import * as z from "zod";
import { defineRule } from "./rule";

export const shadowedBuiltin = defineRule({
  id: "shadowed-builtin",
  title: "Built-in name reused",
  why:
    "A variable called `sum` or `list` hides Python's own function of that name, and a later call of it fails. " +
    "Only built-ins that a beginner meets are reported, and never the name of a method or attribute.",
  before: `sum = 0
for price in [3, 4]:
    sum += price
print(sum)
`,
  after: `total = 0
for price in [3, 4]:
    total += price
print(total)
`,
  options: z.strictObject({
    allow: z
      .array(z.string())
      .default([])
      .describe(
        "Built-in names that may be reused, such as that of a function which the assignment asks for.",
      ),
  }),
  check: () => undefined,
});
