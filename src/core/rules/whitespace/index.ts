import * as z from "zod";
import { defineRule } from "../rule";

const KINDS = [
  "tabs-and-spaces",
  "indent-width",
  "operator-spacing",
  "statements-on-one-line",
  "no-blank-lines",
] as const;

export const whitespace = defineRule({
  id: "whitespace",
  title: "Untidy white space",
  why:
    "Even indentation, spaces around `=` and comparisons, one statement a line and a blank line between steps " +
    "let the reader see a program's shape before reading it. Any indent width will do if the whole file keeps to it, " +
    'and keyword arguments and defaults (`end=""`) need no spaces.',
  before: `lives=3
while lives>0:
    print(lives); lives-=1
if lives == 0:
  print("Game over")
`,
  after: `lives = 3
while lives > 0:
    print(lives)
    lives -= 1
if lives == 0:
    print("Game over")
`,
  options: z.strictObject({
    kinds: z
      .array(z.enum(KINDS))
      .default([...KINDS])
      .describe("The kinds of fault to check."),
    maxRun: z
      .int()
      .min(1)
      .default(30)
      .describe("The most lines of code in a row with no blank line or comment line."),
  }),
  subjects: () => KINDS,
  check() {
    return;
  },
});
