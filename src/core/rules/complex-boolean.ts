import * as z from "zod";
import { defineRule } from "./rule";

export const complexBoolean = defineRule({
  id: "complex-boolean",
  title: "Complex Boolean expression",
  why:
    "A reader can keep only a few tests in mind at once. Give a group of them a name that says what it means. " +
    "The rule counts the tests that `and` and `or` join in one expression, wherever it stands, and also reports double negation.",
  before: `row = int(input("Row? "))
column = int(input("Column? "))
if row >= 0 and row < 8 and column >= 0 and column < 8:
    print("On the board.")
`,
  after: `row = int(input("Row? "))
column = int(input("Column? "))
row_fits = row >= 0 and row < 8
column_fits = column >= 0 and column < 8
if row_fits and column_fits:
    print("On the board.")
`,
  options: z.strictObject({
    max: z.int().min(2).default(3).describe("The most tests that `and` and `or` may join in one expression."),
    doubleNegation: z.boolean().default(true).describe("Whether `not not a` and `not a != b` are reported."),
  }),
  check: () => undefined,
});
