import * as z from "zod";
import { defineRule } from "../rule";

export const globalVariable = defineRule({
  id: "global-variable",
  title: "Global variable",
  why:
    "Any function can use a variable made at the top level, so you must read the whole program to know what " +
    "happens to it. Parameters and return values show where each value comes from. " +
    "Constants, functions, classes and imports are never reported.",
  before: `name = input("Name: ")

def greet():
    print("Hello, " + name)

greet()
`,
  after: `def greet(name):
    print("Hello, " + name)

greet(input("Name: "))
`,
  options: z.strictObject({}),
  check() {
    return;
  },
});
