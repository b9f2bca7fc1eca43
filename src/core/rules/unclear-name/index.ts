import * as z from "zod";
import { defineRule } from "../rule";

export const unclearName = defineRule({
  id: "unclear-name",
  title: "Unclear name",
  why:
    "A good name tells the reader what a variable holds or what a function does, " +
    "so that they need not work it out from the code around it.",
  before: `p = float(input("Price: "))
temp = int(input("How many? "))
print(p * temp)
`,
  after: `price = float(input("Price: "))
quantity = int(input("How many? "))
print(price * quantity)
`,
  options: z.strictObject({
    allow: z.array(z.string().min(1)).default([]).describe("Names that are never reported."),
    deny: z.array(z.string().min(1)).default([]).describe("Further names to report."),
  }),
  check() {},
});
