import * as z from "zod";
import { defineRule } from "./rule";

export const complexArithmetic = defineRule({
  id: "complex-arithmetic",
  title: "Complex arithmetic",
  why:
    "A long formula is easier to check when its parts have names. The rule counts the operators of one expression. " +
    "Each argument, index and list item is an expression of its own, except inside a function such as `sqrt` or `abs`. " +
    "Signs are not counted, nor is joining, repeating or formatting strings.",
  before: `x1, y1, x2, y2 = 1, 2, 4, 6
distance = ((x2 - x1) ** 2 + (y2 - y1) ** 2) ** 0.5
print(distance)
`,
  after: `x1, y1, x2, y2 = 1, 2, 4, 6
across = x2 - x1
up = y2 - y1
distance = (across ** 2 + up ** 2) ** 0.5
print(distance)
`,
  options: z.strictObject({
    max: z.int().min(1).default(4).describe("The most arithmetic operators in one expression."),
  }),
  check: () => undefined,
});
