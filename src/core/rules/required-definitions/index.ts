import * as z from "zod";
import { defineRule } from "../rule";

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
  check() {
    return;
  },
});
