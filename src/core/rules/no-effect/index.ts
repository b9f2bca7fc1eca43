import * as z from "zod";
import { defineRule } from "../rule";

export const noEffect = defineRule({
  id: "no-effect",
  title: "Statement with no effect",
  why:
    "A line that works out a value and then drops it does nothing: `==` written for `=`, a function named but not called, " +
    "or a string method whose result is not kept. A string by itself counts as a comment, " +
    "and a line in a `try` block may be there to see whether it fails; neither is reported.",
  before: `answer = input("Again? ")
answer.lower()
print(answer)
`,
  after: `answer = input("Again? ")
answer = answer.lower()
print(answer)
`,
  options: z.strictObject({}),
  check: () => undefined,
});
