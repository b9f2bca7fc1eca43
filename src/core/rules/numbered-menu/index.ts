import * as z from "zod";
import { defineRule } from "../rule";
import { firstLineOf, shownBy } from "../common/shown-text";
import { choiceTest } from "./choice";
import { hasNaturalLetters, numberedLists } from "./lists";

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
  check({ file, report }) {
    const shown = shownBy(file);
    const lists = numberedLists(shown);
    if (lists.length === 0) return;
    const isChosenFrom = choiceTest(file, shown);
    lists.forEach((list, index) => {
      if (!hasNaturalLetters(list) || !isChosenFrom(list, lists[index + 1])) return;
      const [{ number, label, source }] = list;
      report({
        at: firstLineOf(source.at, file),
        confidence: "suggested",
        subject: label,
        message: `Nothing links ${number} with "${label}". Let the user type a letter from each choice in this menu instead.`,
      });
    });
  },
});
