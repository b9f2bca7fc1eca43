import * as z from "zod";
import { defineRule } from "./rule";

export const nestingDepth = defineRule({
  id: "nesting-depth",
  title: "Nested too deeply",
  why:
    "To understand a line, the reader must keep in mind every branch and loop around it. " +
    "Joining conditions with `and`, using `elif`, or moving the inner part into a function keeps that list short.",
  before: `for row in board:
    for square in row:
        if square != EMPTY:
            if square != player:
                print("Opponent")
`,
  after: `for row in board:
    for square in row:
        if square != EMPTY and square != player:
            print("Opponent")
`,
  options: z.strictObject({
    max: z
      .int()
      .min(1)
      .default(3)
      .describe("The most levels of if, for, while and match, one inside another."),
  }),
  check() {},
});
