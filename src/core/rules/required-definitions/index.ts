import * as z from "zod";
import { programFiles } from "../../python/modules";
import { defineRule } from "../rule";
import { definitionsIn } from "./definitions";
import { shortfalls } from "./shortfalls";

const namesOrCount = (description: string) =>
  z
    .union([z.array(z.string().min(1)), z.int().min(0)])
    .default([])
    .describe(description);

export const requiredDefinitions = defineRule({
  id: "required-definitions",
  title: "Required definition missing",
  why:
    "The assignment asks for certain classes, methods or functions, or for a least number of them, in any of " +
    "your files. One that is empty does not count, and nor does starter code until you add code to it.",
  before: `def greet(name):
    pass

print("Hello, " + input("Name: "))
`,
  after: `def greet(name):
    print("Hello, " + name)

greet(input("Name: "))
`,
  exampleOptions: { functions: ["greet"] },
  options: z.strictObject({
    classes: namesOrCount("The names of the classes to write, or the least number of them."),
    methods: namesOrCount("The methods to write, as `move` or `Board.move`, or the least number of them."),
    functions: namesOrCount("The names of the functions to write, or the least number of them."),
  }),
  judgesStarter: true,
  subjects: (options) =>
    Object.entries(options).flatMap(([kind, wanted]) => (Array.isArray(wanted) ? wanted : kind)),
  check({ file, submission, options, report }) {
    if (file !== submission.first || shortfalls(options, definitionsIn(file)).length === 0) return;
    for (const { subject, message, debatable } of shortfalls(
      options,
      programFiles(submission).flatMap(definitionsIn),
    )) {
      const confidence = submission.whole && !debatable ? "certain" : "suggested";
      report({ at: file.lines.span(1), confidence, subject, message });
    }
  },
});
