import * as z from "zod";
import { defineRule } from "../rule";

export const undefinedName = defineRule({
  id: "undefined-name",
  title: "Undefined name",
  why:
    "Python stops with a NameError when it reaches a name that has no value. The usual causes are a slip in the spelling, " +
    "a missing `import`, and a variable that belongs to another function. " +
    "A name that is used before the line that defines it is reported too. Nothing is reported in a file that has `import *`.",
  before: `playerName = input("Name? ")
print("Welcome,", playername)
`,
  after: `playerName = input("Name? ")
print("Welcome,", playerName)
`,
  options: z.strictObject({
    allow: z
      .array(z.string())
      .default([])
      .describe("Names that the course's environment supplies without an import."),
  }),
  check: () => undefined,
});
