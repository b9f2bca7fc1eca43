import * as z from "zod";
import { bareString } from "../../python/expressions";
import { firstToken, outlineOf } from "../../python/outline";
import { defineRule } from "../rule";
import { explanationTest } from "./notes";
import { unexplainedParts } from "./parts";

export const blockComments = defineRule({
  id: "block-comments",
  title: "Block with no comment",
  why:
    "A sentence above a function or a long block tells the reader what it is for, so that they need not work it out. " +
    "A docstring, or a comment above or inside the block, will do. " +
    "Commented-out code, rows of dashes and the file's header do not count. " +
    "Stubs, one-line methods and short special methods such as `__init__` need no comment.",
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
      .default(1)
      .describe("A function needs a comment once its body has this many lines of code."),
    minBlockLines: z
      .int()
      .min(2)
      .default(15)
      .describe(
        "A loop, a branch or a stretch of top-level code needs a comment once it has this many lines of code.",
      ),
    includeStarter: z
      .boolean()
      .default(false)
      .describe("Starter code needs comments too, and those that came with it do not count."),
  }),
  judgesStarter: true,
  check({ file, options, report }) {
    const code = outlineOf(file.tree).filter(({ node }) => !bareString(node));
    const isExplained = explanationTest(file, code, options.includeStarter);
    for (const { node, kind, lines } of unexplainedParts(file, code, isExplained, options)) {
      const at = node.child("name") ?? firstToken(node);
      const messages = {
        function: `${at.text} has no comment. Say what it does in a comment above it, or in a docstring.`,
        block: `This ${at.text} has ${lines} lines of code and no comment. Say above it what it is for.`,
        "top-level": `The ${lines} lines of code from here have no comment. Say above each step what it is for.`,
      };
      report({
        at,
        confidence: "suggested",
        subject: kind === "top-level" ? kind : at.text,
        message: messages[kind],
      });
    }
  },
});
