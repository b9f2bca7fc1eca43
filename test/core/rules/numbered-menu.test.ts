import { test } from "vitest";
import { numberedMenu } from "../../../src/core/rules/numbered-menu";
import { check } from "../../support/check";

test.each([
  'print(‹"1. Dig"›)\nprint("2)Swim")\nkey = input("Choice: ")\n',
  'key = input(‹"Press 1 to dig or 2 to swim"›)\n',
  'print("Rules")\nprint("1. Dig")\nprint("2. Swim")\nkey = input("Choice: ")\n',
  'print("1. Dig")\nprint("2. Swim")\ninput("Press enter")\n',
  'print("1. One player")\nprint("2. Two players")\nkey = input("Choice: ")\n',
])("%j", (program) => {
  check(numberedMenu, program);
});
