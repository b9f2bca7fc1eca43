import * as z from "zod";
import { defineRule } from "./rule";
import { useFault } from "./common/faults";

export const noBreak = defineRule({
  id: "no-break",
  title: "Loop left with break",
  why:
    "A loop's condition should tell the reader when the loop ends. " +
    "`break` adds a second way out that they find only by reading the whole body.",
  before: `while True:
    answer = input("Again? ")
    if answer == "n":
        break
`,
  after: `answer = "y"
while answer != "n":
    answer = input("Again? ")
`,
  options: z.strictObject({}),
  check({ file, report }) {
    for (const statement of file.tree.ofType("break_statement")) {
      report({
        at: statement,
        confidence: "certain",
        subject: "break",
        fault: useFault(statement),
        message: "break jumps out of the middle of the loop. Let the loop's condition end it instead.",
      });
    }
  },
});
