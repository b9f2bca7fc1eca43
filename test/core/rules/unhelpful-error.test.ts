import { test } from "vitest";
import { unhelpfulError } from "../../../src/core/rules/unhelpful-error";
import { check } from "../../support/check";

test.each([
  'if a:\n    print(‹"Invalid choice!"›)\n    print("Try again.")\n    a = input("Choice: ")\n',
  'if a:\n    print("Error")\n    print("The row must be on the board.")\n',
  'while a:\n    a = input("Type y or n: ")\n    if a:\n        print("Invalid")\n',
  'if a:\n    print("Valid")\nelse:\n    print("Invalid")\n',
  'if a:\n    print("Wrong! Try again.")\n',
])("%j", (program) => {
  check(unhelpfulError, program);
});
