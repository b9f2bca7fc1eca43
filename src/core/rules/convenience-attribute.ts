import * as z from "zod";
import { defineRule } from "./rule";

export const convenienceAttribute = defineRule({
  id: "convenience-attribute",
  title: "Attribute that could be a local variable",
  why:
    "An attribute should be something that the object has to remember between calls. " +
    "One that every method sets before reading remembers nothing, and is clearer as a local variable. " +
    "Attributes that keep a value from one call to the next, or that other code reads, are not reported.",
  before: `class Basket:
    def __init__(self, prices):
        self.prices = prices

    def show(self):
        self.total = sum(self.prices)
        print(self.total)

Basket([2, 5]).show()
`,
  after: `class Basket:
    def __init__(self, prices):
        self.prices = prices

    def show(self):
        total = sum(self.prices)
        print(total)

Basket([2, 5]).show()
`,
  options: z.strictObject({}),
  check() {
    return;
  },
});
