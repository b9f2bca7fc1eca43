import * as z from "zod";
import { defineRule } from "../rule";

export const blockComments = defineRule({
  id: "block-comments",
  title: "Block with no comment",
  why:
    "A sentence above a function or a long block tells the reader what it is for, so that they need not work it out. " +
    "A docstring, or a comment above or inside the block, will do. " +
    "Commented-out code, rows of dashes and the file's header do not count.",
  before: `def average(marks):
    total = 0
    for mark in marks:
        total += mark
    return total / len(marks)

print(average([70, 85]))
`,
  after: `# Gives the mean of a list that holds at least one mark.
def average(marks):
    total = 0
    for mark in marks:
        total += mark
    return total / len(marks)

print(average([70, 85]))
`,
  options: z.strictObject({
    minFunctionLines: z
      .int()
      .min(1)
      .default(4)
      .describe("A function needs a comment once its body has this many lines of code."),
    minBlockLines: z
      .int()
      .min(2)
      .default(15)
      .describe("A loop or branch needs a comment once it has this many lines of code."),
    includeStarter: z
      .boolean()
      .default(false)
      .describe("Starter code needs comments too, and those that came with it do not count."),
  }),
  judgesStarter: true,
  check() {
    return;
  },
});
