import * as z from "zod";
import { defineRule } from "./rule";

export const numberedMenu = defineRule({
  id: "numbered-menu",
  title: "Menu chosen by number",
  why:
    "Nothing links `2` with going left, so the user has to look it up every time. A letter from the action is easy to remember. " +
    "Numbered instructions, results, and choices that are numbers by nature, such as levels, are not reported.",
  before: `print("1. Open the door")
print("2. Go left")
choice = input("Your choice: ")
if choice == "1":
    print("It is locked.")
`,
  after: `print("(o)pen the door")
print("Go (l)eft")
choice = input("Your choice: ")
if choice == "o":
    print("It is locked.")
`,
  options: z.strictObject({}),
  check() {
    return;
  },
});
