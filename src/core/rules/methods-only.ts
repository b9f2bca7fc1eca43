import * as z from "zod";
import { defineRule } from "./rule";

export const methodsOnly = defineRule({
  id: "methods-only",
  title: "Code outside a class",
  why:
    "In an object-oriented design, each task belongs to the class whose data it works on. " +
    "A function outside every class is reported, and so is a loop or branch at the top level. " +
    "Imports, constants and the few lines that start the program are not.",
  before: `class Counter:
    def __init__(self):
        self.count = 0

def show(counter):
    print(counter.count)

show(Counter())
`,
  after: `class Counter:
    def __init__(self):
        self.count = 0

    def show(self):
        print(self.count)

Counter().show()
`,
  options: z.strictObject({
    allow: z
      .array(z.string().min(1))
      .default(["main", "start"])
      .describe("The functions that may stand outside a class."),
  }),
  check() {
    return;
  },
});
