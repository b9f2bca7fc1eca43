import * as z from "zod";
import { defineRule } from "./rule";

export const noExit = defineRule({
  id: "no-exit",
  title: "Program stopped with exit",
  why:
    "A program is easiest to follow when it ends by reaching its last line. " +
    "`exit()` and `quit()` stop it from the middle, skipping whatever its loops and functions had left to do.",
  before: `while True:
    command = input("Command: ")
    if command == "q":
        exit()
`,
  after: `command = ""
while command != "q":
    command = input("Command: ")
`,
  options: z.strictObject({}),
  check() {},
});
