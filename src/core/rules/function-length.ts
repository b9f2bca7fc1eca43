import * as z from "zod";
import { defineRule } from "./rule";

export const functionLength = defineRule({
  id: "function-length",
  title: "Function too long",
  why:
    "A short function does one job that its name can describe, and can be read without scrolling. " +
    "Only your own lines of code in the body count: not blank lines, comments, the docstring, the `def` line " +
    "or starter code.",
  before: `def main():
    print("Welcome to the quiz.")
    print("Answer with one word.")
    answer = input("Capital of Peru? ")
    print(answer == "Lima")

main()
`,
  after: `def show_welcome():
    print("Welcome to the quiz.")
    print("Answer with one word.")

def main():
    show_welcome()
    answer = input("Capital of Peru? ")
    print(answer == "Lima")

main()
`,
  exampleOptions: { max: 3 },
  options: z.strictObject({
    max: z.int().min(1).default(30).describe("The most lines of code in the body of a function or method."),
  }),
  judgesStarter: true,
  check() {
    return;
  },
});
