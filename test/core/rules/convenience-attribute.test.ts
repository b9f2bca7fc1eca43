import { expect, test } from "vitest";
import { convenienceAttribute } from "../../../src/core/rules/convenience-attribute";
import { check, findingsOf } from "../../support/check";

/** A class with these methods, whose lines are parted by `|`. */
function till(methods) {
  const method = ([name, body]) =>
    `    def ${name}(self, given):\n        ${body.replaceAll("|", "\n        ")}\n`;
  return `class Till:\n${Object.entries(methods).map(method).join("")}`;
}

const eitherWay = "if a:|    self.due = 1|elif b:|    self.due = 2|else:|    self.due = 3|print(self.due)";

test.each([
  ["set, then read", { ring: "self.‹due› = 3|print(self.due)" }],
  ["a loop variable", { ring: "for self.‹row› in rows:|    print(self.row)" }],
  ["set in a branch", { __init__: "self.‹due› = 0", ring: "if a:|    self.due = 3|print(self.due)" }],
  ["a copy of a parameter", { ring: "self.‹due› = given|print(self.due)" }],
  ["an open file", { ring: "with open(given) as self.‹log›:|    self.log.read()" }],
  ["never read", { __init__: "self.‹due› = 0", ring: "self.due = given * 2" }],
  ["a fixed value", { __init__: "self.‹tax› = 0.05", ring: "print(given * self.tax)" }],
  ["a loop variable of __init__", { __init__: "for self.‹row› in rows:|    print(self.row)" }],
  ["set first by each method", { __init__: "self.‹due› = 0", ring: eitherWay, void: eitherWay }],
])("reports %s", (_, methods) => {
  check(convenienceAttribute, till(methods));
});

test.each([
  ["a counter", { __init__: "self.due = 0", ring: "self.due += 3" }],
  ["a counter in full", { __init__: "self.due = 0", ring: "self.due = self.due + 3" }],
  ["a record", { __init__: "self.best = 0", ring: "if given > self.best:|    self.best = given + 0" }],
  ["a list that grows", { __init__: "self.sales = []", ring: "self.sales.append(given)" }],
  ["what the object was given", { __init__: "self.shop = given", ring: "print(self.shop)" }],
  ["a setter", { rename: "self.shop = given" }],
  ["what nothing needs yet", { __init__: "self.due = 0" }],
  ["a value for another method", { ring: "self.due = 3", show: "print(self.due)" }],
  ["a branch that keeps the old value", { ring: eitherWay, void: eitherWay.replace("self.due = 2", "pass") }],
  ["a value handed back", { ring: "self.due = 0|self.add(1)|print(self.due)", add: "self.due = 3" }],
  ["a callback", { ring: "self.due = 3|later(lambda: self.due)" }],
])("accepts %s", (_, methods) => {
  check(convenienceAttribute, till(methods));
});

test("accepts what other code reads", () => {
  const program = till({ ring: "self.due = 3|print(self.due)" });
  check(convenienceAttribute, `${program}print(till.due)\n`);
  const files = {
    "till.py": program,
    "shop.py": "import till, bill\n",
    "bill.py": "def a(b):\n    return b.due\n",
  };
  expect(findingsOf(convenienceAttribute, files)).toEqual([]);
});
