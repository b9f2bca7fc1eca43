import { test } from "vitest";
import { convenienceAttribute } from "../../../src/core/rules/convenience-attribute";
import { check } from "../../support/check";

const method = (body) => `class Till:\n    def ring(self):\n        ${body.join("\n        ")}\n`;

test.each([
  method(["self.‹due› = 3", "print(self.due)"]),
  method(["for self.‹row› in rows:", "    print(self.row)"]),
  method(["self.due += 3"]),
  method(["if a:", "    self.due = 3", "print(self.due)"]),
  `${method(["self.due = 3", "print(self.due)"])}print(till.due)\n`,
])("%j", (program) => {
  check(convenienceAttribute, program);
});
