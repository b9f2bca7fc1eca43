import * as z from "zod";
import { defineRule } from "../rule";

export const unusedName = defineRule({
  id: "unused-name",
  title: "Unused name",
  why:
    "A variable that is set and never read is either left over, or a misspelling of the one that was meant to change. " +
    "An unused import misleads the reader in the same way. " +
    "Parameters, loop variables, unpacked values, names that start with `_` and names that another file may use are not reported.",
  before: `doorOpen = False
if input("Key? ") == "gold":
    dooropen = True
print(doorOpen)
`,
  after: `doorOpen = False
if input("Key? ") == "gold":
    doorOpen = True
print(doorOpen)
`,
  options: z.strictObject({
    allow: z
      .array(z.string())
      .default([])
      .describe("Names that may stay unused, such as those that a test program reads."),
    imports: z.boolean().default(true).describe("Whether unused imports are reported."),
  }),
  check: () => undefined,
});
