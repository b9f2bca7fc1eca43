import * as z from "zod";
import { defineRule } from "./rule";

export const longTask = defineRule({
  id: "long-task",
  title: "Several tasks in one function",
  why:
    "A function that asks for input, works something out and shows the result has three jobs, " +
    "and none can be tested or reused without the others. " +
    "Asking again until an answer is valid is one job, and so is a menu that hands each choice to another function.",
  before: `def grade():
    mark = int(input("Mark: "))
    letter = "F"
    if mark >= 80:
        letter = "A"
    elif mark >= 50:
        letter = "C"
    print(letter)

grade()
`,
  after: `def letter_for(mark):
    letter = "F"
    if mark >= 80:
        letter = "A"
    elif mark >= 50:
        letter = "C"
    return letter

def grade():
    mark = int(input("Mark: "))
    print(letter_for(mark))

grade()
`,
  exampleOptions: { maxDecisions: 1, minLines: 5 },
  options: z.strictObject({
    maxDecisions: z
      .int()
      .min(0)
      .default(4)
      .describe(
        "The most branches and loops that compute something in a function that also reads input and prints.",
      ),
    minLines: z
      .int()
      .min(1)
      .default(20)
      .describe("A function with fewer lines of code than this is never reported."),
  }),
  check() {
    return;
  },
});
